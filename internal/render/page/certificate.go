package page

import (
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
)

type certificate struct {
	Name   string
	Result course.Result
	// Issued is not the day of the pass, which a record does not keep.
	Issued time.Time
	Rank   []engine.Piece
}

func (certificate) template() string { return "certificate" }

// Certificate says that a learner has passed the exam, and refuses one who has not.
func Certificate(learner store.Learner, now time.Time) (Page, error) {
	if !learner.Done(course.Exam) {
		return Page{}, fmt.Errorf("%s has not passed the exam yet, so there is no certificate", learner.Name)
	}
	c := certificate{Name: learner.Name, Result: learner.Lessons[course.Exam], Issued: now}
	for file, letter := range []byte("QNBRKBRN") {
		c.Rank = append(c.Rank, engine.PieceOf(engine.Color(file%2), engine.KindOf(letter)))
	}
	return Page{Title: "Certificate for " + learner.Name, Landscape: true, headed: true, Parts: []Part{c}}, nil
}
