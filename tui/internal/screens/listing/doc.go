// Package listing draws any session that is a table with a cursor, such as the mark book. What is in the
// table belongs to that session.
package listing
