// Package event is the organiser's screen for one tournament: its tables under tabs, and what the evening needs next.
package event
