// Package practice remembers how a learner has answered, and says what to practise next.
//
// A [Record] keeps the last few answers on each [Topic], and everything else is worked out from
// them: mastery, weak spots and when a topic falls due. Two records therefore merge by taking the
// union of their answers, in any order and any number of times. Time is always an argument.
package practice
