// Package screentest drives one screen in a test, with no router and no terminal.
package screentest
