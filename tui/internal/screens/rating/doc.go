// Package rating is the screen that draws a learner's puzzle rating, and lists their strong and weak themes.
package rating
