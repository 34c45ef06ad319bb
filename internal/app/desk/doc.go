// Package desk holds what a teacher does: setting homework, gathering it, reading the mark book and making
// lessons. What a pupil does with homework belongs in package school.
package desk
