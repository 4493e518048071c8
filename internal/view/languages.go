package view

import "kankan/engine"

// Language is one that the command line debugs.
type Language struct{ ID, Name, file string }

var python, cpp, java = Language{"python", "Python", "main.py"}, Language{"cpp", "C++", "main.cpp"}, Language{"java", "Java", "Main.java"}

// LanguageNamed finds a language by its ID.
func LanguageNamed(id string) (Language, bool) {
	for _, language := range [...]Language{python, cpp, java} {
		if language.ID == id {
			return language, true
		}
	}
	return Language{}, false
}

// Command debugs a solution in the language.
func (l Language) Command(p *engine.Problem, options engine.Options) string {
	command := "kankan debug " + p.ID + " " + l.file
	for _, field := range p.Form.Params {
		if value, chosen := options[field.Name]; chosen && value != field.Default {
			command += " --" + field.Name + " " + itoa(value)
		}
	}
	return command
}
