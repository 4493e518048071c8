//go:build !windows

package main

func platformLanguage() string { return "en" }
