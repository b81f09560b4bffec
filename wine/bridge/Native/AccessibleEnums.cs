namespace DshComputer.Bridge;

/// <summary>ROLE_SYSTEM_*, from oleacc.h.</summary>
internal enum Role
{
    None = 0,
    MenuBar = 2,
    Grip = 4,
    MenuPopup = 11,
    MenuItem = 12,
    ToolTip = 13,
    Document = 15,
    Grouping = 20,
    Separator = 21,
    ToolBar = 22,
    StatusBar = 23,
    Table = 24,
    ColumnHeader = 25,
    RowHeader = 26,
    Row = 28,
    Link = 30,
    List = 33,
    ListItem = 34,
    Graphic = 40,
    StaticText = 41,
    Text = 42,
    PushButton = 43,
    CheckButton = 44,
    RadioButton = 45,
    ComboBox = 46,
    ProgressBar = 48,
    Slider = 51,
    SpinButton = 52,
    ButtonDropDown = 56,
    ButtonDropDownGrid = 58,
    SplitButton = 62,
}

/// <summary>STATE_SYSTEM_*, from oleacc.h.</summary>
[Flags]
internal enum States
{
    None = 0,
    Unavailable = 0x1,
    Selected = 0x2,
    Focused = 0x4,
    Checked = 0x10,
    Mixed = 0x20,
    ReadOnly = 0x40,
    Expanded = 0x200,
    Collapsed = 0x400,
    Invisible = 0x8000,
    Offscreen = 0x10000,
    Focusable = 0x100000,
    Selectable = 0x200000,
    Protected = 0x20000000,
    HasPopup = 0x40000000,
}

/// <summary>SELFLAG_*, from oleacc.h.</summary>
[Flags]
internal enum SelectionRequest
{
    None = 0,
    TakeFocus = 1,
    TakeSelection = 2,
}
