package uci

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

func classical(l search.Limits) search.Request {
	return search.Request{Start: engine.NewPosition(variants.Classical.Default()), Limits: l}
}

func wantGone(t *testing.T, c *Client) {
	t.Helper()
	select {
	case <-c.process.exited:
	default:
		t.Error("the engine is still running")
	}
}

func TestClientAndServerAgreeInEveryVariant(t *testing.T) {
	c := startFake(t, "sound")
	if err := c.SetOption("hash", "1"); err != nil || c.Name() != "Sound" || c.SetOption("Nope", "1") == nil {
		t.Fatalf("%q: %v", c.Name(), err)
	}
	for _, v := range variants.All() {
		start, _ := v.Start(v.First() + v.Count()/3)
		r := search.Request{Start: engine.NewPosition(start), Limits: search.Limits{Depth: 3}, Lines: 2}
		local := search.New(search.Options{Hash: 1})
		for range 6 {
			reports, want := 0, local.Search(t.Context(), r, nil)
			got, err := c.Search(t.Context(), r, func(search.Report) { reports++ })
			if err != nil || reports == 0 || got.Best() != want.Best() || got.Nodes != want.Nodes || got.Lines[1].Score != want.Lines[1].Score {
				t.Fatalf("%s: got %v, %v; want %v", v, got, err, want)
			}
			r.Moves = append(r.Moves, got.Best())
		}
	}
}

func TestACancelledEngineIsFitForTheNextSearch(t *testing.T) {
	c := startFake(t, "sound")
	for range 2 {
		ctx, cancel := context.WithCancel(t.Context())
		r := classical(search.Limits{})
		if report, err := c.Search(ctx, r, func(search.Report) { cancel() }); err != nil || !r.Start.IsLegal(report.Best()) {
			t.Errorf("got %v, %v", report, err)
		}
	}
}

func TestFaultsAreNamedAndEndTheEngine(t *testing.T) {
	timed, untimed := search.Limits{MoveTime: time.Millisecond}, search.Limits{Depth: 1}
	for _, c := range []struct {
		behaviour string
		limits    search.Limits
		want      error
	}{
		{"crash", timed, ErrCrashed}, {"illegal", timed, ErrIllegalMove}, {"empty", timed, ErrIllegalMove},
		{"freeze", timed, ErrHung}, {"freeze", untimed, ErrHung}, {"babble", timed, ErrHung}, {"dither", timed, ErrHung},
	} {
		t.Run(c.behaviour, func(t *testing.T) {
			client := startFake(t, c.behaviour)
			if err := client.NewGame(t.Context(), variants.Classical); err != nil {
				t.Fatal(err)
			}
			if errors.Is(c.want, ErrHung) {
				client.patience = 100 * time.Millisecond
			}
			for range 2 {
				_, err := client.Search(t.Context(), classical(c.limits), nil)
				if !errors.Is(err, c.want) || !strings.HasPrefix(err.Error(), "Fake") || strings.Contains(err.Error(), "\x1b") {
					t.Errorf("got %q, want %q", err, c.want)
				}
			}
			wantGone(t, client)
		})
	}
}

func TestAProgramThatIsNoEngineIsRefused(t *testing.T) {
	defer func(usual time.Duration) { patience = usual }(patience)
	patience = 100 * time.Millisecond
	if _, err := Start(t.Context(), os.Args[0], asEngine, "mute"); !errors.Is(err, ErrHung) || !strings.Contains(err.Error(), "not a UCI engine") {
		t.Errorf("got %v", err)
	}
}

func TestCloseInterruptsAndKillsAnEngineThatWillNotQuit(t *testing.T) {
	c := startFake(t, "freeze")
	failed := make(chan error)
	go func() {
		_, err := c.Search(t.Context(), classical(search.Limits{}), nil)
		failed <- err
	}()
	c.Close()
	wantGone(t, c)
	if err := <-failed; !errors.Is(err, ErrCrashed) {
		t.Errorf("got %v", err)
	}
}

func TestUntidyInfoIsReadAsFarAsItMakesSense(t *testing.T) {
	report, err := startFake(t, "untidy").Search(t.Context(), classical(search.Limits{Depth: 3}), nil)
	if err != nil || len(report.Lines) != 1 || len(report.Lines[0].Moves) != 2 || report.Lines[0].Score != maxCentipawns {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestABoundIsNotTakenForAScore(t *testing.T) {
	for behaviour, want := range map[string]string{"bounded": "[e2e4 e7e5 g1f3]", "changeable": "[d2d4]"} {
		report, err := startFake(t, behaviour).Search(t.Context(), classical(search.Limits{Nodes: 99}), nil)
		if err != nil || fmt.Sprint(report.Lines[0].Moves) != want || report.Lines[0].Score != 30 || report.Lines[0].Depth != 9 {
			t.Errorf("%s: got %v, %v", behaviour, report, err)
		}
	}
}

func TestAnEngineThatLoadsSlowlyIsWaitedFor(t *testing.T) {
	c := startFake(t, "slow")
	c.patience = 250 * time.Millisecond
	if err := c.NewGame(t.Context(), variants.Classical); err != nil {
		t.Error(err)
	}
}

func TestAnEngineWithoutChess960PlaysOnlyClassicalCastling(t *testing.T) {
	c := startFake(t, "classical")
	for _, v := range []*variants.Variant{variants.Chess960, variants.Chess480, variants.MCRC} {
		if err := c.NewGame(t.Context(), v); !errors.Is(err, ErrUnsupported) {
			t.Errorf("%s: got %v", v, err)
		}
	}
	p, _ := engine.ParseFEN(variants.Shuffle, "4k3/8/8/8/8/8/8/R3K2R w HA - 0 1")
	report, err := c.Search(t.Context(), search.Request{Start: p, Limits: search.Limits{MoveTime: time.Second}}, nil)
	if err != nil || !report.Best().IsCastling() {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestGoCommands(t *testing.T) {
	for want, limits := range map[string]search.Limits{
		"go infinite":                   {},
		"go depth 3 nodes 9 movetime 1": {Depth: 3, Nodes: 9, MoveTime: time.Microsecond},
		"go wtime 3000 winc 2000 btime 3000 binc 2000 movestogo 7": {
			Clocks: [2]search.Clock{engine.Black: {Left: time.Second, Delay: 2 * time.Second, MovesToGo: 7}},
		},
	} {
		if got := goCommand(limits, engine.Black); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
