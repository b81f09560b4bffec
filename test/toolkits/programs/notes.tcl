# What else Tk draws: a list, a menu, an editor, a drawing, and entries that take no plain text.
# Every key or choice has the program write its data to the file that is named on the command line.
wm title . "Tk notes"
set owner Grace
set topic Bolts
set pin ""
set code ""
set chosen ""

foreach {row name caption options} {
  0 owner Owner {-state disabled}
  1 topic Topic {}
  2 pin Password {-show *}
  3 code Code {}
} {
  grid [label .${name}Label -text $caption] -row $row -column 0 -sticky w -padx 8 -pady 5
  grid [entry .$name -textvariable $name -width 30 {*}$options] -row $row -column 1 -sticky w -padx 8
}
bind .code <FocusOut> { set code [string toupper $code] }
grid [label .remarksLabel -text Remarks] -row 4 -column 0 -sticky nw -padx 8 -pady 5
grid [text .remarks -width 30 -height 5 -font TkDefaultFont] -row 4 -column 1 -sticky w -padx 8 -pady 5
grid [label .sketchLabel -text Sketch] -row 5 -column 0 -sticky nw -padx 8 -pady 5
grid [canvas .sketch -width 180 -height 70 -background white] -row 5 -column 1 -sticky w -padx 8 -pady 5
bind .sketch <Button-1> { focus .sketch }
bind .sketch <Key> { set chosen "key in the sketch" }

grid [listbox .people -height 8 -width 22] -row 0 -column 2 -rowspan 5 -sticky n -padx 8 -pady 5
.people insert end "Anna Berg" "Boris Klein" "Clara Voss"
bind .people <<ListboxSelect>> { set chosen [.people get [.people curselection]]; report }
menu .actions -tearoff 0
foreach caption {"Send reminder" Archive} {
  .actions add command -label $caption -command "[list set chosen $caption]; report"
}
bind .people <Button-3> { tk_popup .actions %X %Y }
. configure -menu [menu .bar]
.bar add cascade -label Actions -menu .actions

proc report {} {
  set ::remarks [string map {\n /} [.remarks get 1.0 end-1c]]
  set file [open [lindex $::argv 0] w]
  fconfigure $file -encoding utf-8 -translation lf
  foreach name {owner topic pin code remarks chosen} { puts $file "$name=[set ::$name]" }
  close $file
}
bind all <Key> {+after idle report}
report
focus .topic
