package plain

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/configure"
	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/settings"
)

func menuVoice(s *menu.Session) voice {
	return voice{
		reads: "Say an item's number or name.",
		state: func() []string {
			var items []string
			for _, item := range s.Items() {
				items = append(items, item.Title+": "+item.Command.Does+".")
			}
			said := "Backrank's menu.\n" + numbered(items)
			if s.FirstRun && !s.More {
				said = "New to Chess960? Choose Learn, and the course will teach you its castling.\n" + said
			}
			return []string{said}
		},
		prompt: func() string { return "Say a number or a name." },
	}
}

func settingsVoice(s *configure.Session) voice {
	return voice{
		reads: "Say a setting's number or name, and its new value if you know it.",
		state: func() (said []string) {
			for i, setting := range settings.All {
				said = append(said, fmt.Sprintf("%d. %s: %s.", i+1, setting.Title(), setting.Show(setting.Get(s.Settings))))
			}
			return said
		},
		prompt: func() string { return "Say a setting to change, or back." },
	}
}
