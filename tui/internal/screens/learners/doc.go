// Package learners draws the list from which a class chooses who is learning.
package learners
