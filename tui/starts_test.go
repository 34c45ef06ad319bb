package tui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

func openAlone(t *testing.T, to route.Route) (screen.Screen, *screen.Env) {
	t.Helper()
	env := &screen.Env{
		Theme:  theme.New(settings.Default(), theme.Terminal{Dark: true, Profile: colorprofile.TrueColor, UTF8: true}),
		Random: rand.New(rand.NewPCG(1, 2)), Now: time.Now, Width: screen.MinWidth, Height: screen.MinHeight,
	}
	s, err := screenFor(env, to)
	if err != nil {
		t.Fatal(err)
	}
	if cmd := s.Init(); cmd != nil {
		s.Update(cmd())
	}
	return s, env
}

func wantShown(t *testing.T, s screen.Screen, phrases ...string) {
	t.Helper()
	view := ansi.Strip(s.View())
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(view), " "), phrase) {
			t.Fatalf("%q is not shown:\n%s", phrase, view)
		}
	}
}

func TestOddsChartShowsEachMethodBesideAUniformDraw(t *testing.T) {
	s, _ := openAlone(t, route.Odds{})
	wantShown(t, s, "0 1/6 1/6", "0 9/80 7/40", "5.46 (442/81)", "reconstruction", "esc back")
	s.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	s.Update(tea.KeyPressMsg{Code: tea.KeyRight})
	wantShown(t, s, "1/8 1/8", "6.70 (67/10)")
}

func TestBrowsingStarts(t *testing.T) {
	s, _ := openAlone(t, route.Starts{})
	enter := func(line string) {
		s.Update(tea.PasteMsg{Content: line})
		s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	}
	enter("rkqbrnbn")
	wantShown(t, s, "▸ #909 RKQBRNBN", "first clear Qc1 Bd1", "Undefended pawn: g2.", "#908", "#910", "esc back")
	enter("960")
	wantShown(t, s, "▸ #909", "its numbers run from 0 to 959")

	s, _ = openAlone(t, route.Starts{Variant: variants.MCRC})
	enter("BNBQRKRACN")
	wantShown(t, s, "151,200 starts", "Ba=Nb", "Undefended pawn: j7.")
	s.Update(tea.KeyPressMsg{Code: tea.KeyEnd})
	wantShown(t, s, "▸ #151199 RQNNKRCBBA")
	s.Update(tea.KeyPressMsg{Code: tea.KeyTab})
	wantShown(t, s, "Ten files", "neighbour.")
}

func TestStartScreensStayInTheWindowUnderRandomInput(t *testing.T) {
	keys := []rune{
		tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyTab, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight,
		tea.KeyPgUp, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd, tea.KeyDelete, tea.KeyBackspace, tea.KeySpace,
	}
	pastes := []string{"1", "36", "7", "xe8", "Rb1", "Q", "undo", "flip", "variant crc", "variant dfrc", "\x1b[2J", "界"}
	for _, to := range []route.Route{
		route.Odds{}, route.Starts{}, route.Dice{Variant: variants.DFRC, Method: variants.Bodlaender}, route.Dice{},
		route.Editor{}, route.Editor{Position: engine.NewPosition(variants.MCRC.Default())},
	} {
		s, env := openAlone(t, to)
		for i, r := 0, env.Random; i < 300; i++ {
			mouse := tea.Mouse{X: r.IntN(env.Width), Y: r.IntN(env.Height), Button: tea.MouseButton(1 + r.IntN(5)/4*2)}
			press := tea.KeyPressMsg{Code: keys[r.IntN(len(keys))]}
			paste := tea.PasteMsg{Content: pastes[r.IntN(len(pastes))]}
			s.Update([]tea.Msg{press, press, paste, tea.MouseClickMsg(mouse), tea.MouseReleaseMsg(mouse)}[r.IntN(5)])
			if i%50 == 49 {
				env.Width, env.Height = screen.MinWidth+r.IntN(60), screen.MinHeight+r.IntN(20)
			}
			if i%4 > 0 {
				continue
			}
			if rows := strings.Split(s.View(), "\n"); len(rows) > env.Height || screen.Widest(rows) > env.Width {
				t.Fatalf("%T overflows %d×%d:\n%s", to, env.Width, env.Height, s.View())
			}
		}
	}
}
