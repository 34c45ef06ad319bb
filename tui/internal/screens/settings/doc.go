// Package settings draws the settings, beside a board that shows their effect. It needs nothing for a new one.
package settings
