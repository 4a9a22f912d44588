#pragma once

namespace wp::test {

/// TOML in as many layouts as fit. It stands apart because moc cannot read it.
inline const char* const handWritten = R"(# Our watches.
version = 1
variables.DATA = "/srv/données" # dotted

[[defaults.action]]
type = "copy"
to = '/srv/a#b'

# Orders come first.
[[watch]]
  name   = "orders"   # the label
  root = "${DATA}/in"
  recursive = True
  include = [
      "*.csv", # from the shop
      "*]\"#",
  ]

[[connection]]
name = "partner"
note = """two
[[lines]] # no comment"""""

# Load it.
[[watch.action]]
type = "command"
env = { A = "1" } # braces

[[watch.action]] # second
type = "webhook"
[watch.action.headers]
"X y" = '''it's'''

# ---- others ----

[[watch]]
name = "trades"
connection = "partner"
action = [{ type = "move", to = "done" }, # archive
          { type = "command", env.B = "2" }]
expect = []

[[group]]
name = "risk"
topics = ["orders", "trades"]
required = "trades"
)";

} // namespace wp::test
