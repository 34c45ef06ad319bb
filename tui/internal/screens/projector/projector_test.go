package projector

import (
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
	"github.com/backrank/backrank/variants"
)

// revealed shows an event whose first start was revealed at the time that now points to.
func revealed(t *testing.T, v *variants.Variant, players int) (d screentest.Driver, now *time.Time) {
	host, e, now := screentest.Host(t), clubtest.New(t, players, func(r *club.Rules) { r.Starts.Variant = v.Name() }), new(clubtest.Now)
	host.Now = func() time.Time { return *now }
	e.Pair()
	e.Must(e.Reveal(1, host.Random, *now))
	_, err := host.Store.NewEvent(e.Event)
	e.Must("", err)
	p, err := organise.OpenProjector(host, route.Projector{})
	e.Must("", err)
	return screentest.Show(p, New), now
}

func TestEveryVariantsStartFitsWithItsCastlingsAndTheCountdown(t *testing.T) {
	for _, v := range variants.All() {
		d, now := revealed(t, v, 2)
		*now = now.Add(5*time.Minute - time.Millisecond)
		before := d.Text()
		*now = now.Add(time.Millisecond)
		if text := d.Text(); !d.Fits() || strings.Contains(before, "Start the clocks") || !strings.Contains(text, "Start the clocks") ||
			!strings.Contains(text, v.CastlingName(variants.Low)) || !strings.Contains(text, "Round 1 · ") {
			t.Errorf("%s:\n%s", v, text)
		}
	}
}

func TestALongListTurnsItsPagesUntilEveryoneHasBeenShown(t *testing.T) {
	d, now := revealed(t, variants.Chess960, 61)
	d.Type("1")
	var shown string
	for range 2 {
		shown, *now = shown+d.Text(), now.Add(pageTime)
	}
	if seats := strings.Count(shown, " White ") + strings.Count(shown, " Black "); seats != 60 || !strings.Contains(shown, "bye") || !strings.Contains(shown, "4:52 to study it") {
		t.Errorf("%d seats in\n%s", seats, shown)
	}
}

func TestTheStandingsHaveEveryTieBreakAndItsName(t *testing.T) {
	d, _ := revealed(t, variants.Chess960, 14)
	d.Type("3")
	if text := strings.Join(strings.Fields(d.Text()), " "); !d.Fits() || !strings.Contains(text, "Points BH-1 BH SB") || !strings.Contains(text, "(SB), direct encounter.") {
		t.Error(d.Text())
	}
}

func TestALargeWindowGetsLargeLettersUntilTheyAreTurnedDown(t *testing.T) {
	d, _ := revealed(t, variants.Chess960, 11)
	d.Width, d.Height = 160, 50
	d.Type("1")
	if text := d.Text(); !d.Fits() || strings.Contains(text, "Ada") || !strings.Contains(text, "▄") {
		t.Error(text)
	}
	d.Type("z")
	if text := d.Text(); !strings.Contains(text, "Ada") {
		t.Error(text)
	}
}

func TestALongNameKeepsItsSurname(t *testing.T) {
	for name, want := range map[string]string{
		"Charlotte Alexandra Smith": "C. Alexandra Smith", "Ada Lovelace": "Ada Lovelace", "Smith, Charlotte Alexandra": "Smith, Charlotte Al…",
		"Charlotte Featherstone Jr": "C. Featherstone Jr",
	} {
		if got := shortened(name, 20); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestNoTwoNamesAreShortenedToOne(t *testing.T) {
	table := text.Table{Columns: []text.Column{{Kind: text.Name}}, Rows: [][]string{{"Amelia Richardson"}, {"Arthur Richardson"}}}
	if !staysDistinct(table, 20) || staysDistinct(table, 14) {
		t.Error("A. Richardson could be either")
	}
}
