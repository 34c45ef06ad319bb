package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// openAlone keeps a screen on top, whatever it asks of the router.
func openAlone(t *testing.T, to route.Route) *screen.Shell {
	t.Helper()
	return driveAt80x24(t, t.TempDir(), to).top()
}

func wantShown(t *testing.T, s *screen.Shell, phrases ...string) {
	t.Helper()
	view := ansi.Strip(s.Screen().View())
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(view), " "), phrase) {
			t.Fatalf("%q is not shown:\n%s", phrase, view)
		}
	}
}

func TestOddsChartShowsEachMethodBesideAUniformDraw(t *testing.T) {
	s := openAlone(t, route.Odds{})
	wantShown(t, s, "0 1/6 1/6", "0 9/80 7/40", "5.46 (442/81)", "reconstruction", "esc back")
	s.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	s.Update(tea.KeyPressMsg{Code: tea.KeyRight})
	wantShown(t, s, "1/8 1/8", "6.70 (67/10)")
}

func TestBrowsingStarts(t *testing.T) {
	s := openAlone(t, route.Starts{})
	enter := func(line string) {
		s.Update(tea.PasteMsg{Content: line})
		s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	}
	enter("rkqbrnbn")
	wantShown(t, s, "▸ #909 RKQBRNBN", "first clear Qc1 Bd1", "Undefended pawn: g2.", "#908", "#910", "tab notes")
	s.Update(tea.KeyPressMsg{Code: tea.KeyTab})
	for range 3 {
		s.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	}
	wantShown(t, s, "▸ The pawns on g2 and g7")
	s.Update(tea.KeyPressMsg{Code: tea.KeyEscape})
	enter("960")
	wantShown(t, s, "▸ #909", "its numbers run from 0 to 959")

	s = openAlone(t, route.Starts{Start: variants.MCRC.Default()})
	enter("BNBQRKRACN")
	wantShown(t, s, "151,200 starts", "Ba=Nb", "Undefended pawn: j7.")
	s.Update(tea.KeyPressMsg{Code: tea.KeyEnd})
	wantShown(t, s, "▸ #151199 RQNNKRCBBA")
	s.Update(tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift})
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
		s := openAlone(t, to)
		for i, r := 0, rand.New(rand.NewPCG(1, 2)); i < 300; i++ {
			mouse := tea.Mouse{X: r.IntN(s.Width), Y: r.IntN(s.Height), Button: tea.MouseButton(1 + r.IntN(5)/4*2)}
			press := tea.KeyPressMsg{Code: keys[r.IntN(len(keys))]}
			paste := tea.PasteMsg{Content: pastes[r.IntN(len(pastes))]}
			s.Update([]tea.Msg{press, press, paste, tea.MouseClickMsg(mouse), tea.MouseReleaseMsg(mouse)}[r.IntN(5)])
			if i%50 == 49 {
				s.Width, s.Height = screen.MinWidth+r.IntN(60), screen.MinHeight+r.IntN(20)
			}
			if i%4 > 0 {
				continue
			}
			if rows := strings.Split(s.Screen().View(), "\n"); len(rows) > s.Height || screen.Widest(rows) > s.Width {
				t.Fatalf("%T overflows %d×%d:\n%s", to, s.Width, s.Height, s.Screen().View())
			}
		}
	}
}
