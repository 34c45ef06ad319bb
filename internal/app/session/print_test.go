package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/render/page"
)

func TestPrintSaysWhereAndReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	b := &Base{Host: Host{Lanes: &Lanes{}}}
	command := b.Print("the mark book", func() page.Page { return page.Page{Title: "../Year 7: Żółć"} })
	for _, c := range []struct{ file, want string }{
		{"", "backrank-year-7-żółć.html. Open it"}, {"", "backrank-year-7-żółć-2.html. Open it"},
		{"'week 1'", "week 1.html. Open it"}, {"week 1.html", "week 1.html exists already"},
	} {
		command.Do(c.file)
		reply, _ := b.Tasks()[0]()()
		if reply.Err != nil {
			reply.Text = reply.Err.Error()
		}
		if !strings.Contains(reply.Text, string(filepath.Separator)+c.want) {
			t.Errorf("print %s: %q, want %q", c.file, reply.Text, c.want)
		}
	}
	files, _ := filepath.Glob("*")
	if saved, _ := os.ReadFile("week 1.html"); len(files) != 3 || !strings.Contains(string(saved), "<h1>../Year 7: Żółć</h1>") {
		t.Errorf("the folder holds %v, and the page %q", files, saved)
	}
}
