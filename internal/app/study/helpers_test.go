package study

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// A failer is a test, plain or of a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func hostIn(dir string) session.Host {
	return session.NewHost(store.At(dir), rand.New(rand.NewPCG(1, 2)))
}

func openIn(t failer, host session.Host, to route.Study) *Session {
	t.Helper()
	opened, err := Open(context.Background(), host, to)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return opened.(*Session)
}

func closeStudy(s *Session) {
	s.Close()
	s.Games.Wait()
	s.Progress.Wait()
}

// open opens a study that is closed when the test ends.
func open(t *testing.T, dir string, to route.Study) *Session {
	t.Helper()
	s := openIn(t, hostIn(dir), to)
	t.Cleanup(func() { closeStudy(s) })
	return s
}

func ofText(game string) route.Study {
	return route.Study{File: pgnfile.File{Name: "text", Text: []byte(game)}}
}

func ofFile(path string, game int) route.Study {
	return route.Study{File: pgnfile.File{Name: path}, Game: game}
}

// say carries out a line and all the work that it brings, and returns all that is told with the first refusal.
func say(s *Session, line string) (told string, err error) {
	replies := []session.Reply{session.Do(s, line)}
	for tasks := s.Tasks(); len(tasks) > 0; tasks = append(tasks[1:], s.Tasks()...) {
		if reply, fresh := tasks[0]()(); fresh {
			replies = append(replies, reply)
		}
	}
	for _, reply := range replies {
		told, err = told+reply.Aloud+reply.Text, cmp.Or(err, reply.Err)
	}
	if err != nil {
		told += err.Error()
	}
	return told, err
}

// must says lines of which none may be refused, and returns what the last was told.
func must(t failer, s *Session, lines ...string) (told string) {
	t.Helper()
	for _, line := range lines {
		var err error
		if told, err = say(s, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return told
}

func refused(t *testing.T, s *Session, line, because string) {
	t.Helper()
	if told, err := say(s, line); err == nil || !strings.Contains(told, because) {
		t.Fatalf("%s: got %q, want a refusal with %q", line, told, because)
	}
}

// movetext is the study's PGN after its tags, on one line.
func movetext(s *Session) string {
	written, err := pgnfile.Text(s.Game)
	if err != nil {
		return err.Error()
	}
	_, moves, _ := strings.Cut(written, "]\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// outline writes all that a tree holds, without the help of PGN.
func outline(n *movetree.Node) string {
	text := fmt.Sprintf("%s %v %q %q %q [", n.Move, n.Glyphs, n.Before, n.Comment, n.After)
	for _, child := range n.Children {
		text += outline(child)
	}
	return text + "]"
}
