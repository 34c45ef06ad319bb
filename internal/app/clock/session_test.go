package clock

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// A table is a clock whose time is moved by hand.
type table struct {
	*Session
	t   *testing.T
	now time.Time
}

func open(t *testing.T, to route.Clock) *table {
	t.Helper()
	at := &table{t: t, now: time.Unix(0, 0)}
	var err error
	if at.Session, err = Open(session.Host{Now: func() time.Time { return at.now }}, to); err != nil {
		t.Fatal(err)
	}
	return at
}

// do carries out lines that are parted by semicolons. One such as "4s" lets time pass.
func (at *table) do(script string) {
	at.t.Helper()
	for line := range strings.SplitSeq(script, "; ") {
		if wait, err := time.ParseDuration(line); err == nil {
			at.now = at.now.Add(wait)
			at.Tick()
		} else if err := session.Do(at, line).Err; err != nil {
			at.t.Fatalf("%s, in %q: %v", line, script, err)
		}
	}
}

func (at *table) refuses(line, because string) {
	at.t.Helper()
	before := at.String()
	if err := session.Do(at, line).Err; err == nil || !strings.Contains(err.Error(), because) || at.String() != before {
		at.t.Errorf("%s: %v, leaving %s; want %q and %s", line, err, at, because, before)
	}
}

func (at *table) String() string {
	return fmt.Sprintf("%s %s, %s %s at move %d", at.Clock(engine.White).Left, at.Clock(engine.Black).Left,
		at.Turn(), [...]string{"ready", "running", "paused", "flagged"}[at.Phase], at.Moves(at.Turn())+1)
}

func TestKeepingTime(t *testing.T) {
	for _, c := range []struct{ control, script, want string }{
		{"5", "1m; start; 10s; press; 4s", "4m50s 4m56s, black running at move 1"},
		{"5+3", "start; 10s; press; 1s; press", "4m53s 5m2s, white running at move 2"},
		{"5d3", "start; 2s; press; 5s; press; 3s", "5m0s 4m58s, white running at move 2"},
		{"5b3", "start; 2s; press; 5s; press; 3s", "4m57s 4m58s, white running at move 2"},
		{"2/1,10", "start; press; press; 5s; press", "10m55s 1m0s, black running at move 2"},
		{"0d5", "start; 4s; press; 5s", "0s 0s, black flagged at move 1"},
		{"5", "odds 1; start; press; 1s", "5m0s 59s, black running at move 1"},
		{"5d3", "start; 2s; pause; 1h; resume; 2s", "4m59s 5m0s, white running at move 1"},
		{"1+5", "start; 1h", "0s 1m0s, white flagged at move 1"},
		{"1d5", "start; 1h; black +1", "0s 2m0s, white flagged at move 1"},
		{"1d5", "start; 1h; white +2; 1h; resume; 1s", "1m59s 1m0s, white running at move 1"},
		{"5", "start; 10s; pause; white 1:05:00; black - 0:30", "1h5m0s 4m30s, white paused at move 1"},
		{"5", "white 0.5; black 08:09", "30s 8m9s, white paused at move 1"},
		{"40/5,1", "start; 10s; pause; move 40 black; resume; 1s; press", "4m50s 5m59s, white running at move 41"},
		{"5+3", "start; 10s; press; 7s; pause; undo", "4m50s 5m0s, white paused at move 1"},
		{"5", "start; 10s; pause; new", "5m0s 5m0s, white ready at move 1"},
		{"5", "start; 10s; pause; new; undo", "4m50s 5m0s, white paused at move 1"},
		{"5", "start; 10s; back; 1m; no", "4m50s 5m0s, white paused at move 1"},
		{"1/1+2,10", "playstart; start; b; a; press; press; press; press; press; press", "1m8s 1m8s, white running at move 1"},
	} {
		at := open(t, route.Clock{Control: c.control})
		if at.do(c.script); at.String() != c.want {
			t.Errorf("%s, %s: %s, want %s", c.control, c.script, at, c.want)
		}
	}
}

func TestItAgreesWithAGameOnTheScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, control := range []string{"1", "0.5+2", "0.5d3", "0.5b3", "3/0.5+1,2/0.2d2", "0+5"} {
		at := open(t, route.Clock{Control: control, PlayStart: true})
		g, _ := game.NewPlayStart(variants.Chess960, at.Controls)
		at.do("start")
		for g.Run(at.now); g.Plies() < 40; at.do("press") {
			at.do(fmt.Sprint(random.IntN(6_000_000), "us"))
			if g.CheckFlag(at.now) != (at.Phase == Flagged) || g.Clock(0, at.now) != at.Clock(0) && at.Phase != Flagged || g.Clock(1, at.now).Left != at.Clock(1).Left {
				t.Fatalf("%s: the clock has %s, and the game %v and %v", control, at, g.Clock(0, at.now), g.Clock(1, at.now))
			}
			if g.Outcome().Over() {
				break
			}
			if g.Placing() {
				_ = g.Place(g.PlayStart().Allowed()[0], at.now)
			} else {
				moves := g.Position().Moves()
				_ = g.Play(moves[random.IntN(len(moves))], at.now)
			}
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	at := open(t, route.Clock{Control: "1"})
	at.refuses("control none", "needs a time")
	at.refuses("odds 5x", "is not a clock")
	at.do("start")
	at.refuses("white +2", "pause the clock first")
	at.do("pause")
	at.refuses("press", "not running")
	at.refuses("control 5", "say new first")
	at.refuses("white -1", "left with some time")
	at.refuses("black 99999", "at most 200 hours")
	at.refuses("white 4:75", "such as 4:30")
	at.refuses("move 0", "such as 23 white")
	at.do("resume; 1m")
	at.refuses("press", "not running")
	at.refuses("resume", "not paused")
	if _, err := Open(at.Host, route.Clock{PlayStart: true, Variant: variants.DFRC}); err == nil {
		t.Error("dfrc was given a Play&Start")
	}
}

func TestTheAlarmRingsForLowTimeAndThenTheFlag(t *testing.T) {
	at := open(t, route.Clock{Control: "1d2"})
	at.do("start")
	if at.do(at.Alarm().String()); !session.LowOnTime(at.Clock(engine.White)) || at.now.Unix() != 52 {
		t.Errorf("the first alarm leaves %s", at)
	}
	if at.do(at.Alarm().String()); at.Phase != Flagged || at.now.Unix() != 62 || at.Alarm() != 0 {
		t.Errorf("the second alarm leaves %s", at)
	}
}

func (at *table) calls(want string) {
	at.t.Helper()
	if call, rule := at.Call(); !strings.HasPrefix(call+" "+rule+"|", want) {
		at.t.Errorf("the call is %q %q, want %q", call, rule, want)
	}
}

func TestPlacementsAreCalledAndChecked(t *testing.T) {
	at := open(t, route.Clock{PlayStart: true})
	at.refuses("b", "not running")
	at.do("start")
	at.calls("White: place the king. The king needs room")
	at.refuses("a", "no corner")
	at.do("B; a8")
	at.calls("White: copy the rook, then place the other rook. The king must stand between")
	at.refuses("b", "taken by the king")
	at.do("f; c")
	at.refuses("e", "needs a light one")
	at.do("d; e; g; press")
	at.calls("White: copy the knight, then make move 1. The start is Chess960 #")
	at.do("press")
	at.calls(" |")
}

func TestWithoutAFileItStillCalls(t *testing.T) {
	for v, rule := range map[*variants.Variant]string{variants.Chess960: "The bishops must be on opposite colours.|", variants.MCRC: "|"} {
		at := open(t, route.Clock{PlayStart: true, Variant: v})
		at.do("start; e; press")
		at.refuses("g", "cannot be checked")
		at.do("pause; undo; resume; a; press")
		at.calls("Black: copy the rook, then place a bishop. |")
		at.do("press")
		at.calls("White: copy the bishop, then place the other bishop. " + rule)
	}
}
