# A menu bar, check boxes and fields that are only underlined. Every change is written to the file that is named on the command line.
wm title . "Tk survey"
array set data {surname "" town Paris member 1 letters 0 wrap 1 ran ""}
proc report {args} {
  set file [open [lindex $::argv 0] w]
  fconfigure $file -translation lf
  foreach {name value} [array get ::data] { puts $file "$name=$value" }
  close $file
}
trace add variable data write report

foreach {row name caption} {0 surname Surname 2 town Town} {
  grid [label .${name}Label -text $caption] -row $row -column 0 -sticky w -padx 12 -pady {14 0}
  grid [entry .$name -textvariable data($name) -width 28 -relief flat -background [. cget -background]] -row $row -column 1 -padx 12 -pady {14 0}
  grid [frame .${name}Line -height 1 -background gray40] -row [expr {$row + 1}] -column 1 -sticky ew -padx 12
}
grid [checkbutton .member -text Member -variable data(member)] -row 4 -column 1 -sticky w -padx 12 -pady 8
grid [ttk::checkbutton .letters -text Newsletter -variable data(letters)] -row 5 -column 1 -sticky w -padx 12 -pady 8
grid [label .thanks -text "Thank you"] -row 6 -column 0 -padx 12 -pady 8

. configure -menu [menu .bar]
foreach {name caption} {file File view View} { .bar add cascade -label $caption -menu [menu .bar.$name -tearoff 0] }
.bar.file add command -label Save -accelerator Ctrl+S -command {set data(ran) Save}
.bar.file add command -label Print -state disabled -command {set data(ran) Print}
.bar.file add cascade -label Export -menu [menu .bar.file.export -tearoff 0]
foreach caption {Picture Table} { .bar.file.export add command -label $caption -command [list set data(ran) $caption] }
.bar.view add checkbutton -label "Wrap lines" -variable data(wrap)
report
