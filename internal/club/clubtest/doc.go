// Package clubtest makes events for tests: an ordinary one, or any that chance and an organiser could bring about.
package clubtest
