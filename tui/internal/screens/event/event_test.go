package event

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
)

func TestAMessageOfTwoLinesLeavesTheKeysInSight(t *testing.T) {
	host, e := screentest.Host(t), clubtest.New(t, 30, nil)
	e.Pair()
	_, err := host.Store.NewEvent(e.Event)
	e.Must("", err)
	s, err := organise.Open(host, route.Club{Event: "friday"})
	e.Must("", err)
	var shell *screen.Shell
	d := screentest.Show(s.(*organise.Session), func(sh *screen.Shell, s *organise.Session) screen.Display {
		shell = sh
		return New(sh, s)
	})
	shell.Notice.Text = strings.Repeat("word ", 20) + "end."
	if text := d.Text(); !d.Fits() || !strings.Contains(text, "word end.") || !strings.Contains(text, "White wins") || !strings.Contains(text, "reveal the start") {
		t.Error(text)
	}
}
