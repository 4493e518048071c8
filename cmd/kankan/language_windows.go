package main

import (
	"strings"

	"golang.org/x/sys/windows"
)

// platformLanguage asks Windows, whose shells set no locale variables.
func platformLanguage() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err == nil && len(languages) > 0 && strings.HasPrefix(languages[0], "ko") {
		return "ko"
	}
	return "en"
}
