"""The rules, the guided round and the lessons."""
