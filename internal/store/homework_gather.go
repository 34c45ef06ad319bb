package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

const (
	answersVersion  = 1
	maxAnswersBytes = 2 << 20
	// maxLookedAt keeps a gathering that is pointed at a whole disk short.
	maxLookedAt      = 50_000
	answersExtension = ".answers"
)

// An answersFile is what a pupil hands in.
type answersFile struct {
	versioned
	// Homework is the assignment's id. Title is for people, and for a message.
	Homework string `json:"homework"`
	Title    string `json:"title"`
	homework.Work
}

// HandIn writes what a learner has done of an assignment, to a file or into a folder.
func (s *Store) HandIn(a homework.Assignment, learner, to string) (string, error) {
	w, err := s.WorkOf(a, learner)
	if err == nil && len(w.Answers) == 0 {
		err = fmt.Errorf("%s has not begun %q, so there is nothing to hand in", learner, a.Title)
	}
	if err != nil {
		return "", err
	}
	return exportAs(to, FileName(w.Pupil)+"-"+FileName(a.Title), answersExtension, indented(answersFile{versioned{answersVersion}, a.ID, a.Title, w}))
}

// A Gathering says what came of reading the files that pupils have handed in.
type Gathering struct {
	// Read counts the files that were good, and New the works that they brought or carried further.
	Read, New int
	// Refused names each file that was not, and Notes holds what the teacher should look at.
	Refused []error
	Notes   []string

	// hidden names the removed pupils whose work was among it.
	hidden []string
}

// Gather puts into the mark book the answers in some files, and in the folders named and those below them.
// The order does not matter, and a repeat changes nothing.
func (s *Store) Gather(names ...string) (g Gathering) {
	assignments, _ := s.Assignments() // the mark book names the files that cannot be read
	r, _ := s.readRoll()
	works, keys := make([][]homework.Work, len(assignments)), map[string]bool{}
	for _, name := range names {
		paths, problems := answersUnder(userpath.Full(name))
		g.Refused = append(g.Refused, problems...)
		for _, path := range paths {
			if file, column, err := readAnswers(path, assignments); err != nil {
				g.Refused = append(g.Refused, cannot("gather", path, err))
			} else {
				if g.Read++; file.Desk != r.Desk {
					file.Sign(foldName(file.Pupil))
				}
				works[column], _ = homework.Merge(works[column], file.Work)
				keys[file.Key] = true
				if slices.ContainsFunc(r.Removed, func(c called) bool { return signedBy(c.Desk, c.Name)(file.Mark) }) {
					g.hidden = append(g.hidden, file.Pupil)
				}
			}
		}
	}
	for column, a := range assignments {
		if len(works[column]) > 0 {
			g.keep(s, a, works[column])
		}
	}
	g.review(s, keys)
	return g
}

func (g *Gathering) keep(s *Store, a homework.Assignment, gathered []homework.Work) {
	added := 0
	err := s.updateWorks(a, func(works []homework.Work) ([]homework.Work, bool) {
		for _, w := range gathered {
			var isNew bool
			if works, isNew = homework.Merge(works, w); isNew {
				added++
			}
		}
		return works, added > 0
	})
	if err != nil {
		g.Refused = append(g.Refused, fmt.Errorf("the answers to %q are not kept: %w", a.Title, err))
	} else {
		g.New += added
	}
}

// review notes where the works with some keys may not be in the rows that the teacher expects.
func (g *Gathering) review(s *Store, keys map[string]bool) {
	var namesakes, roaming []string
	for _, p := range s.marksAlone().Pupils {
		gathered := slices.ContainsFunc(p.Marks, func(mark *homework.Mark) bool { return mark != nil && keys[mark.Key] })
		if gathered && p.Namesake {
			namesakes = append(namesakes, p.Name)
		} else if gathered && p.Desks() > 1 && !p.Vouched {
			roaming = append(roaming, p.Name)
		}
	}
	if len(namesakes) > 0 {
		g.Notes = append(g.Notes, "Several pupils have handed in the same homework under one name. See "+words.And(namesakes)+" in the mark book, and rename their rows.")
	}
	if len(roaming) > 0 {
		g.Notes = append(g.Notes, "Work signed "+words.And(roaming)+" has come from more than one machine, and is taken as one pupil's.")
	}
	if removed := slices.Compact(slices.Sorted(slices.Values(g.hidden))); len(removed) > 0 {
		g.Notes = append(g.Notes, "Work signed "+words.And(removed)+" is kept, but not shown while that pupil is removed.")
	}
}

// String sums the gathering up.
func (g Gathering) String() string {
	said := fmt.Sprintf("Gathered %s: %d with new answers.", words.Count(g.Read, "file"), g.New)
	if len(g.Refused) > 0 {
		said += fmt.Sprintf(" %d refused.", len(g.Refused))
	}
	return said
}

func readAnswers(path string, assignments []homework.Assignment) (file answersFile, column int, err error) {
	if err = readVersioned(path, "answers", answersVersion, maxAnswersBytes, &file); err == nil {
		err = checkWork(&file.Work)
	}
	column = slices.IndexFunc(assignments, func(a homework.Assignment) bool { return a.ID == file.Homework })
	if column < 0 {
		err = cmp.Or(err, fmt.Errorf("it answers %.60q, which is not on this machine; open that homework's file first", words.Clean(file.Title)))
	}
	return file, column, err
}

// answersUnder takes a file that is named whatever it is called.
func answersUnder(root string) (paths []string, problems []error) {
	lookedAt := 0
	root = followLinks(root)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch lookedAt++; {
		case lookedAt > maxLookedAt:
			return fmt.Errorf("it has more than %s files; name the folder of answers itself", words.Thousands(maxLookedAt))
		case err != nil:
			problems = append(problems, cannot("read", path, err))
		case !entry.IsDir() && (path == root || brought(answersExtension)(entry.Name())):
			paths = append(paths, path)
		}
		return nil
	})
	if err == nil && len(paths)+len(problems) == 0 {
		err = errors.New("it holds no " + answersExtension + " file")
	}
	if err != nil {
		return nil, []error{cannot("gather", root, err)}
	}
	return paths, problems
}
