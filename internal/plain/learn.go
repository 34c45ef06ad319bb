package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/course"
)

const lessonHelp = "Answer with a square, a move or a number, as the question asks. " +
	"Say hint for help, answer to be told, again to hear the step once more, back to leave the lesson, or quit."

func (d *dialogue) learn(to route.Learn) error {
	if to.Lesson == "" {
		d.chooseLessons(d.learnerName(to.Learner))
		return nil
	}
	lesson, err := course.Open(to.Lesson)
	if err != nil {
		return err
	}
	return d.learnLesson(route.Lesson{Lesson: lesson, Learner: to.Learner})
}

func (d *dialogue) learnLesson(to route.Lesson) error {
	d.takeLessons(to.Lesson, d.learnerName(to.Learner))
	return nil
}

// learnerName settles who is learning, and says so if their progress cannot be read.
func (d *dialogue) learnerName(asked string) string {
	learner, err := d.store.Learner(asked)
	if err != nil {
		d.refuse(err)
	}
	return learner.Name
}

func (d *dialogue) chooseLessons(name string) {
	for listed := false; ; {
		learner, _ := d.store.Learner(name) // a fault in the file has been said
		next, _ := course.NextFor(learner, nil)
		next = cmp.Or(next, course.All()[0])
		if !listed && !d.ended {
			d.say(text.Lessons(course.All(), learner))
		}
		line, ok := d.ask(fmt.Sprintf("Say a lesson's number, next for %s, list, learner, back or quit.", next.Title))
		lesson, named := course.Named(line)
		switch word := strings.ToLower(line); {
		case !ok || word == "back":
			return
		case named:
			d.takeLessons(lesson, name)
		case word == "next" || word == "":
			d.takeLessons(next, name)
		case word == "learner":
			name = d.chooseLearner(name)
		}
		listed = !strings.EqualFold(line, "list")
	}
}

// takeLessons gives a lesson, and then each next one for as long as the learner wants.
func (d *dialogue) takeLessons(lesson *course.Lesson, name string) {
	for d.takeLesson(lesson, name) {
		learner, _ := d.store.Learner(name) // saving has said any fault
		next, ok := course.NextFor(learner, lesson)
		if lesson = next; !ok || !d.confirm("Go on to the next lesson, "+next.Title+"?") {
			return
		}
	}
}

// takeLesson reports whether the lesson was finished.
func (d *dialogue) takeLesson(lesson *course.Lesson, learner string) bool {
	d.sayAll(lesson.Title+".", lesson.About, lessonHelp, readOutHelp)
	run := course.Begin(lesson)
	for more := true; more; more = run.Next() {
		d.sayStep(run)
		for !run.Solved() {
			line, ok := d.ask(questionText(run.Question()))
			if !ok || strings.EqualFold(line, "back") {
				return false
			}
			d.hearAnswer(run, line)
		}
	}
	if err := d.store.FinishLesson(learner, run, d.now()); err != nil {
		d.refuse(fmt.Errorf("this lesson is not recorded: %w", err))
	}
	d.sayAll("Lesson done. "+run.Verdict(), lesson.Recap)
	for _, missed := range run.ToRevise() {
		d.say(fmt.Sprintf("Worth revising: lesson %d, %s.", missed.Number(), missed.Title))
	}
	return true
}

func (d *dialogue) hearAnswer(run *course.Run, line string) {
	scene := run.Scene()
	switch word, _, _ := strings.Cut(strings.ToLower(line), " "); {
	case word == "":
	case word == "help" || word == "?":
		d.sayAll(lessonHelp, readOutHelp)
	case word == "hint":
		d.say("Hint: " + run.Hint().Text)
	case word == "answer":
		run.Consult()
		solution := run.Question().Solution()
		d.sayAll("The answer is "+solution+". "+run.Answer(solution).Text, run.Afterword())
	case word == "again", word == "board" && !scene.HasPosition():
		d.sayStep(run)
	case scene.HasPosition() && d.readOut(line, scene.Origin, scene.Played):
		if slices.Contains([]string{"castling", "castlings", "castle", "guide", "legal"}, word) {
			run.Consult()
		}
	default:
		feedback := run.Answer(line)
		verdict := map[course.Tone]string{course.Right: "Right. ", course.Wrong: "Not quite. "}[feedback.Tone]
		d.sayAll(verdict+feedback.Text, run.Afterword())
		if scene = run.Scene(); feedback.Tone == course.Right && !scene.HasPosition() {
			d.say(spokenRank(engine.White, scene.White))
		}
	}
}

func (d *dialogue) sayStep(run *course.Run) {
	step, scene := run.Step(), run.Scene()
	d.say("")
	d.sayAll(fmt.Sprintf("%s. %s. %s", run.Place(), scene.Variant.Title(), step.Caption))
	if !scene.HasPosition() {
		d.sayAll(spokenRank(engine.White, scene.White), step.Text)
		return
	}
	if len(scene.Played) > 0 {
		d.say("Played so far: " + text.Line(scene.Origin, scene.Played))
	}
	d.readOut("board", scene.Origin, scene.Played)
	if !scene.HideRights {
		d.say(rightsText(scene))
	}
	if scene.Card != nil {
		d.say(text.Card(*scene.Card))
	}
	d.sayAll(step.Text)
	for _, c := range scene.Castlings {
		d.say(c.Name + ": " + text.Route(c))
	}
}

// sayAll says each paragraph that is not empty.
func (d *dialogue) sayAll(paragraphs ...string) {
	for _, paragraph := range paragraphs {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			d.say(paragraph)
		}
	}
}

func questionText(q *course.Question) string {
	lines := []string{q.Text}
	for i, choice := range q.Choices {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, choice))
	}
	return strings.Join(lines, "\n")
}
