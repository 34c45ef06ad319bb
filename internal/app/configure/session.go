package configure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/settings"
)

// A Session applies each change as it is made, and saves it in the background.
type Session struct {
	session.Base
	// analysts is the built-in engine, those installed and any that the player has named.
	analysts []string
}

// Open looks for outside engines.
func Open(host session.Host) *Session {
	s := &Session{Base: session.Base{Host: host}, analysts: []string{""}}
	for _, find := range []func() (computer.Spec, bool){computer.FindStockfish, computer.FindFairyStockfish} {
		if spec, found := find(); found {
			s.offer(spec.String())
		}
	}
	s.offer(host.Settings.Analyst)
	return s
}

func (s *Session) offer(analyst string) {
	if !slices.Contains(s.analysts, analyst) {
		s.analysts = append(s.analysts, analyst)
	}
}

// Choices lists the values that are offered for a setting.
func (s *Session) Choices(setting settings.Setting) []string {
	if len(setting.Choices) == 0 {
		return s.analysts
	}
	return setting.Choices
}

// Commands implements session.Session, with one for each setting.
func (s *Session) Commands() (table []session.Command) {
	for _, setting := range settings.All {
		table = append(table, s.Command(setting))
	}
	return append(table,
		session.Choose("default", "put a setting back", settings.All, settings.Setting.Title, func(setting settings.Setting) session.Reply {
			return s.Set(setting, setting.Get(settings.Default()))
		}).Worded("Which setting?"),
		session.Help, session.Leave)
}

// Command is the one that changes a setting.
func (s *Session) Command(setting settings.Setting) session.Command {
	name, does := strings.ToLower(setting.Title()), "now "+setting.Show(setting.Get(s.Settings))
	if len(setting.Choices) > 0 {
		return session.Choose(name, does, setting.Choices, setting.Show, func(value string) session.Reply { return s.Set(setting, value) }).Worded(setting.About)
	}
	return session.Phrase(name, "PATH", does, func(path string) session.Reply {
		return s.Await("Looking for the engine", func(context.Context) func() session.Reply {
			analyst, err := settings.AnalystAt(path)
			return func() session.Reply {
				if err != nil {
					return session.Reply{Err: err}
				}
				s.offer(analyst)
				return s.Set(setting, analyst)
			}
		})
	}).Asking(session.Question{Text: "A UCI engine's path, or nothing for ours:", Suggestion: strings.TrimPrefix(s.Settings.Analyst, "uci:")})
}

// Read takes a setting by its number or its first letters.
func (s *Session) Read(line string) session.Reply {
	return session.Among(line, settings.All, settings.Setting.Title, func(setting settings.Setting) session.Reply { return session.Run(s, s.Command(setting), "") })
}

// Set changes a setting.
func (s *Session) Set(setting settings.Setting, value string) session.Reply {
	if err := setting.Set(&s.Settings, value); err != nil {
		return session.Reply{Err: err}
	}
	chosen, disk := s.Settings, s.Store
	s.Write(&s.Config, func() func() session.Reply {
		if err := disk.ChangeSettings(func(stored *settings.Settings) { _ = setting.Set(stored, value) }); err != nil {
			return session.Then(session.Warn(fmt.Errorf("this lasts only until you quit: %w", err)))
		}
		return func() session.Reply {
			if s.Question() != nil {
				return session.Reply{} // it would seem to be about the answer
			}
			return session.Done("Saved.", nil)
		}
	})
	return session.Reply{Settings: &chosen, Aloud: fmt.Sprintf("%s is now %s.", setting.Title(), setting.Show(value))}
}
