// Package menu is the session of the main menu: an item is added here, and the list is to stay short.
package menu
