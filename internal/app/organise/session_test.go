package organise

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// windows opens one event of six players twice.
func windows(t *testing.T) (a, b *Session) {
	disk, now := store.At(t.TempDir()), clubtest.Now
	if _, err := disk.NewEvent(clubtest.New(t, 6, nil).Event); err != nil {
		t.Fatal(err)
	}
	open := func() *Session {
		host := session.NewHost(disk, rand.New(rand.NewPCG(1, 2)))
		host.Live, host.Now = true, func() time.Time { return now }
		s, err := Open(host, route.Club{Event: "friday"})
		if err != nil {
			t.Fatal(err)
		}
		return s.(*Session)
	}
	return open(), open()
}

// finish runs a session's tasks, and returns the last reply.
func finish(s *Session, reply session.Reply) session.Reply {
	for tasks := s.Tasks(); len(tasks) > 0; tasks = append(tasks[1:], s.Tasks()...) {
		if last, fresh := tasks[0]()(); fresh {
			reply = last
		}
	}
	return reply
}

func do(s *Session, line string) session.Reply { return finish(s, session.Do(s, line)) }

func TestAWindowThatIsBehindCannotGiveAResultToTheWrongGame(t *testing.T) {
	a, b := windows(t)
	do(a, "pair")
	finish(b, b.Arrive())
	do(b, "pairings")
	do(a, "overrule Di v Ada")
	do(a, "overrule it")
	if reply := do(b, "1-0"); reply.Err == nil || !strings.Contains(reply.Err.Error(), "Ada no longer has White against Di") {
		t.Errorf("%+v", reply)
	}
	do(a, "3 0-1")
	if do(b, "2 1/2"); b.Event.Rounds[0].Waiting() != 1 || *b.Cursor() != 0 {
		t.Errorf("%+v", b.Event.Rounds)
	}
}

func TestACancelledPairingChangesNothingButAResultIsNeverCancelled(t *testing.T) {
	a, b := windows(t)
	session.Do(a, "pair")
	a.Cancel(session.Awaiting)
	finish(a, session.Reply{})
	if finish(b, b.Arrive()); len(b.Event.Rounds) != 0 {
		t.Fatal("it was paired")
	}
	do(a, "pair")
	session.Do(a, "1-0")
	a.Close()
	a.Games.Wait()
	if finish(b, b.Arrive()); b.Event.Slots(1)[0].Result != club.WhiteWins {
		t.Errorf("%+v", b.Event.Rounds)
	}
}

func TestAFileThatGoesIsToldOfUntilItIsBack(t *testing.T) {
	a, _ := windows(t)
	path := a.Event.File.Path
	for _, move := range [][2]string{{path, path + ".away"}, {path + ".away", path}} {
		if err := os.Rename(move[0], move[1]); err != nil {
			t.Fatal(err)
		}
		if finish(a, a.Arrive()); (a.Trouble == nil) != (move[1] == path) || len(a.Event.Players) != 6 {
			t.Errorf("after moving it to %s: %v", move[1], a.Trouble)
		}
	}
}

func TestNudgingPassesOverWhatTheEventCannotHave(t *testing.T) {
	a, _ := windows(t)
	do(a, "set starts playstart")
	do(a, "rules")
	do(a, "find variant")
	if reply := finish(a, a.Nudge(1)); reply.Err != nil || a.Event.Starts.Variant == "classical" || !a.Event.Variant().HasPlayStart() || a.Event.Starts.Variant == "chess960" {
		t.Errorf("%+v", reply)
	}
}

func TestAWindowThatIsBehindTakesNothingBackUnseen(t *testing.T) {
	for _, lines := range [][]string{{"undo"}, {"unpair"}, {"overrule 3 v 5", "overrule it"}} {
		a, b := windows(t)
		do(a, "pair")
		finish(b, b.Arrive())
		do(a, "add Zed 2600")
		var reply session.Reply
		for _, line := range lines {
			reply = do(b, line)
		}
		if !errors.Is(reply.Err, club.ErrBehind) {
			t.Errorf("%s: %+v", lines[0], reply)
		}
	}
}

func TestAKeyTooManyAsksBeforeItChangesAResult(t *testing.T) {
	a, _ := windows(t)
	for _, line := range []string{"pair", "1-0", "1-0", "1-0", "0-1"} {
		do(a, line)
	}
	if q := a.Question(); q == nil || q.Text != "Change board 3 from 1–0 to 0–1?" || a.Event.Slots(1)[2].Result != club.WhiteWins {
		t.Fatalf("%+v", q)
	}
	if do(a, "yes"); a.Event.Slots(1)[2].Result != club.BlackWins {
		t.Errorf("%+v", a.Event.Rounds)
	}
}

func TestAByeHasNoScoresheet(t *testing.T) {
	a, _ := windows(t)
	for _, line := range []string{"withdraw ada", "pair", "find bye"} {
		do(a, line)
	}
	if reply := do(a, "scoresheet"); !strings.HasPrefix(fmt.Sprint(reply.Err), "a bye has no game") {
		t.Errorf("%+v", reply)
	}
}

func TestAProjectorWithNoEventNamedGoesOnToTheNext(t *testing.T) {
	a, _ := windows(t)
	for name, want := range map[string]string{"": "Saturday", "friday": "Friday"} {
		p, err := OpenProjector(a.Host, route.Projector{Event: name})
		if err != nil {
			t.Fatal(err)
		}
		next, err := a.Store.NewEvent(&club.Event{Rules: club.Usual("Saturday")})
		if err := cmp.Or(err, os.Chtimes(a.Event.File.Path, time.Time{}, time.Unix(1, 0))); err != nil {
			t.Fatal(err)
		}
		if p.look()(t.Context())(); p.Event.Title != want || len(p.Table.Rows) != len(p.Event.Players) || next.File.Delete() != nil {
			t.Errorf("%q shows %s", name, p.Event.Title)
		}
	}
}
