package course

import (
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
)

// mostChoiceLength lets five choices and a reply share a small screen.
const mostChoiceLength = 56

// choices builds a question from the author's own choices, in the order written.
func (r *reader) choices(b block, s *setting) *question {
	q := &question{Wants: quiz.Choice, Scene: s.Scene}
	var feedback []outcome
	for i, f := range b.all("right", "wrong") {
		choice, response := cutReply(f.value)
		if length := utf8.RuneCountInString(choice); length == 0 || length > mostChoiceLength {
			r.fail(f.line, `a choice has 1 to %d characters, and then "->" and the reply to it`, mostChoiceLength)
		}
		if f.name == "right" {
			q.solution, feedback = choiceNumber(i), append(feedback, solved(saying(words.Join(" ", strings.TrimSuffix(choice, ".")+".", response)), s.Scene))
		} else {
			feedback = append(feedback, wrong(saying(response)))
			q.hints = []quiz.Remark{saying(words.Join(" ", "Not number "+choiceNumber(i)+".", response))}
		}
		q.Choices, feedback[i].Named = append(q.Choices, choice), squaresNamedIn(response)
	}
	if len(q.Choices) == 2 {
		q.hints = nil // to rule one out would be to give the answer
	}
	q.weigh = func(a answer) outcome { return feedback[a.choice] }
	return q
}

// replies reads the author's words for particular wrong answers.
func (r *reader) replies(b block, q *question) map[string]string {
	replies := map[string]string{}
	for _, f := range b.all("if") {
		typed, response := cutReply(f.value)
		switch given, err := q.read(typed); {
		case response == "":
			r.fail(f.line, `write the wrong answer, "->" and the reply to it`)
		case err != nil:
			r.fail(f.line, "%.30q is no answer to this step: %v", typed, err)
		case q.weigh(given).Tone != quiz.Wrong:
			r.fail(f.line, "%q is not a wrong answer here", typed)
		default:
			replies[given.spelling] = response
		}
	}
	return replies
}

// cutReply splits "answer -> reply", whose arrow a word processor may have made into one sign.
func cutReply(value string) (answer, response string) {
	answer, response, _ = strings.Cut(strings.Replace(value, "→", "->", 1), "->")
	return strings.TrimSpace(answer), strings.TrimSpace(response)
}
