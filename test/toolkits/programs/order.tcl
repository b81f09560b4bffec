# An order form in Tk. Save writes the form's own variables to the file that is named on the command line.
wm title . "Tk order"
set city Paris
set code ""
set note ""
set express 0
set status "Not saved yet"

proc field {row name caption args} {
  grid [label .${name}Label -text $caption] -row $row -column 0 -sticky w -padx 8 -pady 5
  grid [entry .$name -textvariable $name -width 28 {*}$args] -row $row -column 1 -columnspan 2 -sticky w -padx 8
}
field 0 customer "Customer:"
field 1 city "City:"
field 2 code "Postcode:" -validate key -validatecommand {regexp {^\d{0,5}$} %P}
grid [ttk::label .noteLabel -text "Note:"] -row 3 -column 0 -sticky w -padx 8 -pady 5
grid [ttk::entry .note -textvariable note -width 28] -row 3 -column 1 -columnspan 2 -sticky w -padx 8
grid [checkbutton .express -text Express -variable express] -row 4 -column 1 -sticky w
frame .buttons
pack [button .buttons.save -text Save -command save] [button .buttons.clear -text Clear -command clear] -side left
grid .buttons -row 5 -column 1 -sticky w -padx 8 -pady 5
grid [label .status -textvariable status] -row 6 -column 0 -columnspan 3 -sticky w -padx 8 -pady 5

proc save {} {
  set file [open [lindex $::argv 0] w]
  fconfigure $file -encoding utf-8 -translation lf
  foreach name {customer city code note express} { puts $file "$name=[set ::$name]" }
  close $file
  set ::status "Order stored"
}

proc clear {} {
  foreach name {customer city code note} { set ::$name "" }
}
