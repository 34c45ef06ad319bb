package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/settings"
)

func (d *dialogue) changeSettings() error {
	for {
		var options []string
		for _, setting := range settings.All {
			options = append(options, fmt.Sprintf("%s: %s.", setting.Title(), setting.Show(setting.Get(d.settings))))
		}
		chosen, ok := d.choose("Say a setting to change, or back.", options)
		if !ok {
			return nil
		}
		if err := d.changeSetting(settings.All[chosen]); err != nil {
			d.refuse(err)
		}
	}
}

func (d *dialogue) changeSetting(setting settings.Setting) error {
	d.say(setting.About)
	value, ok, err := d.askSetting(setting)
	if !ok || err != nil {
		return err
	}
	if err := setting.Set(&d.settings, value); err != nil {
		return err
	}
	if err := d.store.SaveSettings(d.settings); err != nil {
		return fmt.Errorf("this lasts only until you quit: %w", err)
	}
	d.say(fmt.Sprintf("%s is now %s.", setting.Title(), setting.Show(value)))
	return nil
}

func (d *dialogue) askSetting(setting settings.Setting) (value string, ok bool, err error) {
	if len(setting.Choices) == 0 {
		path, ok := d.ask("Say the path of a UCI engine, nothing for the built-in one, or back.")
		if !ok || strings.EqualFold(path, "back") {
			return "", false, nil
		}
		value, err = settings.AnalystAt(path)
		return value, true, err
	}
	var options []string
	for _, choice := range setting.Choices {
		options = append(options, setting.Show(choice))
	}
	chosen, ok := d.choose("Say a choice, or back.", options)
	return setting.Choices[chosen], ok, nil
}
