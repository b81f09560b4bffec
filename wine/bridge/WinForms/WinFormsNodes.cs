namespace DshComputer.Bridge;

/// <summary>Tells apart, by their MSAA role, the controls that WinForms draws itself and that share one window class.</summary>
internal static class WinFormsNodes
{
    /// <summary>Null for a form or a plain container.</summary>
    public static WindowNode? For(Window window) => Accessible.Of(window) is not { } accessible ? null : accessible.Role switch
    {
        Role.MenuBar or Role.MenuPopup or Role.ToolBar or Role.StatusBar => new ToolStripNode(window, accessible),
        Role.Table when PropertyGridNode.Is(window) => new PropertyGridNode(window, accessible),
        Role.Table => new DataGridNode(window, accessible),
        Role.SpinButton => new SpinnerNode(window, accessible),
        Role.PushButton or Role.CheckButton or Role.RadioButton => new WinFormsButtonNode(window),
        var role when window.IsChild && ControlTypeOf(role) != ControlType.Pane => new WindowNode(window, ControlTypeOf(role)),
        _ => null,
    };

    public static ControlType ControlTypeOf(Role role) => role switch
    {
        Role.MenuBar => ControlType.MenuBar,
        Role.MenuPopup => ControlType.Menu,
        Role.MenuItem => ControlType.MenuItem,
        Role.Grip => ControlType.Thumb,
        Role.ToolTip => ControlType.ToolTip,
        Role.Document => ControlType.Document,
        Role.Grouping => ControlType.Group,
        Role.Separator => ControlType.Separator,
        Role.ToolBar => ControlType.ToolBar,
        Role.StatusBar => ControlType.StatusBar,
        Role.Link => ControlType.Hyperlink,
        Role.List => ControlType.List,
        Role.ListItem => ControlType.ListItem,
        Role.Graphic => ControlType.Image,
        Role.StaticText => ControlType.Text,
        Role.Text => ControlType.Edit,
        Role.PushButton => ControlType.Button,
        Role.CheckButton => ControlType.CheckBox,
        Role.RadioButton => ControlType.RadioButton,
        Role.ComboBox => ControlType.ComboBox,
        Role.ProgressBar => ControlType.ProgressBar,
        Role.Slider => ControlType.Slider,
        Role.SpinButton => ControlType.Spinner,
        Role.ButtonDropDown or Role.SplitButton => ControlType.SplitButton,
        _ => ControlType.Pane,
    };

    public static ToggleState ToggleStateOf(States states) =>
        states.HasFlag(States.Mixed) ? ToggleState.Indeterminate : states.HasFlag(States.Checked) ? ToggleState.On : ToggleState.Off;
}
