package plain

import (
	"fmt"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
)

// open holds the dialogue for a route, and returns when the player leaves it.
func (d *dialogue) open(to route.Route) error {
	switch r := to.(type) {
	case route.Menu:
		d.menu()
		return nil
	case route.NewGame, route.Play, route.Resume, route.Learn, route.Lesson, route.Puzzles, route.Progress, route.Drill, route.Sprint, route.Learners:
		d.host.Settings = d.settings
		s, err := app.Open(d.ctx, d.host.Fork(), to)
		if err == nil {
			d.converse(s)
		}
		d.toMenu = false
		return err
	case route.Library:
		return d.library()
	case route.View:
		return d.view(replay.File{Name: r.File}, r.Game)
	case route.ViewText:
		return d.view(replay.File{Name: r.Name, Text: r.Text}, r.Game)
	case route.Review:
		return d.review(r)
	case route.Dice:
		return d.rollDice(r)
	case route.Odds:
		return d.readOdds()
	case route.Starts:
		return d.browseStarts(r)
	case route.Editor:
		return d.editPosition(r)
	case route.Settings:
		return d.changeSettings()
	}
	return fmt.Errorf("no dialogue shows %T", to)
}
