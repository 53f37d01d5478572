/** Chooses how a report is drawn on a page. */
@NullMarked
package dev.rooksight.web;

import org.jspecify.annotations.NullMarked;
