package tui

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/clock"
	"github.com/backrank/backrank/tui/internal/screens/contents"
	"github.com/backrank/backrank/tui/internal/screens/dice"
	"github.com/backrank/backrank/tui/internal/screens/editor"
	"github.com/backrank/backrank/tui/internal/screens/event"
	"github.com/backrank/backrank/tui/internal/screens/learners"
	"github.com/backrank/backrank/tui/internal/screens/library"
	"github.com/backrank/backrank/tui/internal/screens/listing"
	"github.com/backrank/backrank/tui/internal/screens/menu"
	"github.com/backrank/backrank/tui/internal/screens/newgame"
	"github.com/backrank/backrank/tui/internal/screens/odds"
	"github.com/backrank/backrank/tui/internal/screens/picker"
	"github.com/backrank/backrank/tui/internal/screens/playing"
	"github.com/backrank/backrank/tui/internal/screens/progress"
	"github.com/backrank/backrank/tui/internal/screens/projector"
	"github.com/backrank/backrank/tui/internal/screens/puzzles"
	"github.com/backrank/backrank/tui/internal/screens/quizzing"
	"github.com/backrank/backrank/tui/internal/screens/rating"
	"github.com/backrank/backrank/tui/internal/screens/settings"
	"github.com/backrank/backrank/tui/internal/screens/starts"
	"github.com/backrank/backrank/tui/internal/screens/study"
)

// screens lists every screen. Each shows the one type of session that its constructor takes.
var screens = []func(*screen.Env, session.Session) *screen.Shell{
	showing(menu.New),
	showing(newgame.New),
	showing(playing.New),
	showing(contents.New),
	showing(puzzles.New),
	showing(quizzing.New),
	showing(progress.New),
	showing(rating.New),
	showing(learners.New),
	showing(library.New),
	showing(picker.New),
	showing(study.New),
	showing(dice.New),
	showing(odds.New),
	showing(starts.New),
	showing(clock.New),
	showing(event.New),
	showing(projector.New),
	showing(editor.New),
	showing(settings.New),
	showing(listing.New),
}

func showing[S session.Session](build func(*screen.Shell, S) screen.Display) func(*screen.Env, session.Session) *screen.Shell {
	return func(env *screen.Env, opened session.Session) *screen.Shell {
		if s, ok := opened.(S); ok {
			return screen.NewShell(env, s, build)
		}
		return nil
	}
}

func shellFor(env *screen.Env, s session.Session) *screen.Shell {
	for _, show := range screens {
		if sh := show(env, s); sh != nil {
			return sh
		}
	}
	panic(fmt.Sprintf("no screen shows %T", s)) // the test of every table opens every session
}
