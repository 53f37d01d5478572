/** The pages of reports and marks, for any exercise. Start at {@link ReportPage}. */
@NullMarked
package dev.rooksight.web.report;

import org.jspecify.annotations.NullMarked;
