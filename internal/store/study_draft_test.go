package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/variants"
)

func TestADraftInFormat1Opens(t *testing.T) {
	d, err := ReadDraft(filepath.Join("testdata", "draft-1.pgn"))
	if err != nil {
		t.Fatal(err)
	}
	if variation := d.Study.Main.Plies[1].Variations[0].Plies[0]; d.Home != (Home{"/home/ada/club.pgn", 3}) || d.Title != "Ada v Bo, 1 move" ||
		!slices.Equal(d.At, []int{0, 1}) || variation.Comment != "Sharper. [%cal Gb8c6]" {
		t.Errorf("%+v", d)
	}
}

func TestANewerOrDamagedDraftIsReportedAndLeftAlone(t *testing.T) {
	blank := &pgn.Game{Variant: variants.Classical, Start: engine.NewPosition(variants.Classical.Default())}
	for text, newer := range map[string]bool{"% {\"backrank_draft\":2}\n1. e4 *": true, "1. e4 *": false, "% {\"backrank_draft\":1}\n1. e5 *\n\n": false} {
		s := At(t.TempDir())
		f := s.NewStudy(blank, pgnfile.Options{})
		path := filepath.Join(s.draftsDir(), f.stem()+"0.pgn")
		if err := WriteFile(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
		d, problem := f.Recover()
		if d != nil || problem == nil || errors.Is(problem, ErrNewerGame) != newer || !strings.Contains(problem.Error(), "left as it is") {
			t.Errorf("%q: %v", text, problem)
		}
		err := errors.Join(f.Keep(Draft{Study: new(*blank)}), f.Keep(Draft{Study: blank}))
		if now, _ := os.ReadFile(path); err != nil || string(now) != text {
			t.Errorf("%q became %q: %v", text, now, err)
		}
	}
}

func TestADraftThatIsCutAnywhereGivesItsLastWholeVersion(t *testing.T) {
	blank := &pgn.Game{Variant: variants.Classical, Start: engine.NewPosition(variants.Classical.Default())}
	f := At(t.TempDir()).NewStudy(blank, pgnfile.Options{})
	version := func(comment pgn.Comment) Draft {
		g := *blank
		g.Main.Before = comment
		return Draft{Study: &g}
	}
	err := f.Keep(version("First"))
	first, _ := os.ReadFile(f.draft)
	err = errors.Join(err, f.Keep(version("Second % *")))
	both, _ := os.ReadFile(f.draft)
	path := f.draft
	for size := len(first); size <= len(both) && err == nil; size++ {
		err = os.WriteFile(path, both[:size], 0o600)
		if d, err := ReadDraft(path); err != nil || (d.Study.Main.Before == "First") != (size < len(both)) {
			t.Fatalf("%v: %+v from\n%s", err, d, both[:size])
		}
	}
	err = errors.Join(err, f.PutAway(version("Third")))
	if last, _ := os.ReadFile(path); err != nil || strings.Count(string(last), "[Event") != 1 || !strings.Contains(string(last), "Third") {
		t.Errorf("%v:\n%s", err, last)
	}
}
