// Package tui is Backrank's full-screen program: a router, which keeps the stack of screens. A screen
// belongs under tui/internal/screens, and what a person can do on it in internal/app.
package tui
