// Package solution stands in for a user's file when the Go driver is linted.
package solution

func RookMethod(int) interface{} { return numRookCaptures }
