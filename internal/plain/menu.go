package plain

import "github.com/backrank/backrank/internal/app/route"

func (d *dialogue) menu() {
	if d.store.FirstRun() {
		d.say("New to Chess960? Choose Learn, and the course will teach you its castling.")
	}
	for !d.ended {
		unfinished, problems := d.store.LatestUnfinished()
		for _, problem := range problems {
			d.refuse(problem)
		}
		items := route.Items(unfinished)
		var options []string
		for _, item := range items {
			options = append(options, item.Title+": "+item.About+".")
		}
		d.say("Backrank's menu.")
		chosen, ok := d.choose("Say a number or a name.", options)
		if !ok || items[chosen].To == nil {
			break
		}
		if err := d.open(items[chosen].To); err != nil {
			d.refuse(err)
		}
	}
}
