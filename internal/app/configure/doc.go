// Package configure is the session that changes the settings. It needs nothing for a new one, which
// belongs in internal/settings.
package configure
