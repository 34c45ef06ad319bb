package screen

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
)

// A ClickMsg is a press or a release of the mouse, by what it was aimed at.
type ClickMsg struct {
	// Square is NoSquare off the board, and List is nil off every list.
	Square engine.Square
	List   *List
	Row    int

	Right, Release bool
}

// Clicked reports whether a message is a press of the left button.
func Clicked(msg tea.Msg) bool {
	click, ok := msg.(ClickMsg)
	return ok && !click.Right && !click.Release
}

// SquareClicked returns the square of a press of the left button.
func SquareClicked(msg tea.Msg) (engine.Square, bool) {
	click, _ := msg.(ClickMsg)
	return click.Square, Clicked(msg) && click.Square != engine.NoSquare
}

// zones finds what is under the mouse. For each click the screen is drawn once more, with a mark of
// no width before all that can be clicked, so a zone is wherever the layout has put its mark.
type zones struct {
	// marked is nil except during that drawing.
	marked []zone
	// live is the first zone that no menu or question covers.
	live int
}

type zone struct {
	width int
	// hit is given the column within the zone. It reports whether the screen should see the click too.
	hit func(click *ClickMsg, x int) (pass bool)
}

var zoneMark = regexp.MustCompile("\x1b\\[(\\d+)z")

func (z *zones) mark(line string, hit func(*ClickMsg, int) bool) string {
	if z.marked == nil {
		return line
	}
	z.marked = append(z.marked, zone{ansi.StringWidth(line), hit})
	return fmt.Sprintf("\x1b[%dz%s", len(z.marked)-1, line)
}

// cover puts all that has been drawn so far out of reach.
func (z *zones) cover() { z.live = len(z.marked) }

// Button makes a styled text do something when it is clicked.
func (sh *Shell) Button(text string, press func()) string {
	return sh.Strip(text, func(int) { press() })
}

// Strip is Button for a text on which the column matters, such as a row of a graph.
func (sh *Shell) Strip(text string, press func(x int)) string {
	return sh.zones.mark(text, func(click *ClickMsg, x int) bool {
		if Clicked(*click) {
			press(x)
		}
		return !Clicked(*click)
	})
}

// Item makes a styled text stand for a row of a list.
func (sh *Shell) Item(text string, list *List, row int) string {
	return sh.zones.mark(text, func(click *ClickMsg, _ int) bool {
		click.List, click.Row = list, row
		return true
	})
}

// aim turns the mouse into a ClickMsg. It returns nil if a button took it, or if it only moved.
func (sh *Shell) aim(msg tea.MouseMsg) tea.Msg {
	mouse := msg.Mouse()
	_, released := msg.(tea.MouseReleaseMsg)
	if _, pressed := msg.(tea.MouseClickMsg); !released && (!pressed || mouse.Button != tea.MouseLeft && mouse.Button != tea.MouseRight) {
		return nil
	}
	sh.zones = zones{marked: []zone{}}
	rows := strings.Split(sh.screen.View(), "\n")
	drawn := sh.zones
	sh.zones = zones{}

	click := ClickMsg{Square: engine.NoSquare, Right: mouse.Button == tea.MouseRight, Release: released}
	if mouse.Y < 0 || mouse.Y >= len(rows) {
		return click
	}
	row := rows[mouse.Y]
	for _, at := range slices.Backward(zoneMark.FindAllStringSubmatchIndex(row, -1)) {
		id, _ := strconv.Atoi(row[at[2]:at[3]])
		if x := mouse.X - ansi.StringWidth(row[:at[0]]); id >= drawn.live && id < len(drawn.marked) && x >= 0 && x < drawn.marked[id].width {
			if !drawn.marked[id].hit(&click, x) {
				return nil
			}
			break
		}
	}
	return click
}
