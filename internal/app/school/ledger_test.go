package school

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
)

func TestALearnerWhoIsRenamedInAnotherWindowIsToldOnce(t *testing.T) {
	host := session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 2)))
	l := OpenLedger(host, "Ann")
	answer := func() string {
		l.Practise(func(r *practice.Record) { r.Note(time.Now(), true, practice.Skills.Topic("landing")) }, session.Reply{})
		reply, _ := l.Tasks()[0]()()
		return reply.Text
	}
	before := answer() + answer()
	if err := host.Store.UpdateProgress(func(p *store.Progress) error { return p.Rename("Ann", "Anna") }); err != nil {
		t.Fatal(err)
	}
	if told, after := answer(), answer(); before != "" || !strings.Contains(told, "renamed or removed Ann") || after != "" {
		t.Errorf("got %q, %q and %q", before, told, after)
	}
}
