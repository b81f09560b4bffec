namespace DshComputer.Bridge;

/// <summary>Arranges windows as UI Automation does, and picks the node for each.</summary>
internal static class WindowTree
{
    /// <summary>An owned window, such as a dialog, hangs from its owner rather than from the desktop.</summary>
    public static Window? ParentOf(Window window) => window.IsChild ? window.Parent : VisibleOwnerOf(window) ?? window.Parent;

    /// <summary>Among a window's children, these come before its controls.</summary>
    public static IEnumerable<Window> TopLevelUnder(Window window) =>
        window.IsChild ? [] : Window.Desktop.VisibleChildren.Where(candidate => ParentOf(candidate) == window);

    public static IEnumerable<Window> ControlsOf(Window window) => window == Window.Desktop ? [] : window.VisibleChildren;

    public static WindowNode NodeFor(Window window) => CurrentCall.Remember(window, nameof(NodeFor), () => window.BaseClass switch
    {
        "BUTTON" => window.IsWinForms ? new WinFormsButtonNode(window) : new ButtonNode(window),
        "STATIC" => new StaticNode(window),
        "EDIT" or "RICHEDIT20A" or "RICHEDIT20W" or "RICHEDIT50W" => new EditNode(window),
        "COMBOBOX" => new ComboBoxNode(window),
        "COMBOBOXEX32" => new ComboBoxFrameNode(window),
        "LISTBOX" or "COMBOLBOX" => new ListBoxNode(window),
        "SCROLLBAR" => new ScrollBarNode(window),
        "SYSLISTVIEW32" => new ListViewNode(window),
        "SYSHEADER32" => new HeaderNode(window),
        "SYSTREEVIEW32" => new TreeViewNode(window),
        "SYSTABCONTROL32" => new TabControlNode(window),
        "SYSDATETIMEPICK32" => new DatePickerNode(window),
        "SYSLINK" => new SysLinkNode(window),
        "SYSMONTHCAL32" => new WindowNode(window, ControlType.Calendar),
        "MSCTLS_TRACKBAR32" => new TrackBarNode(window),
        "MSCTLS_PROGRESS32" => new ProgressBarNode(window),
        "MSCTLS_UPDOWN32" => new UpDownNode(window),
        "MSCTLS_STATUSBAR32" => new StatusBarNode(window),
        "TOOLBARWINDOW32" => new ToolBarNode(window),
        "TOOLTIPS_CLASS32" => new ToolTipNode(window),
        "#32768" => new WindowNode(window, ControlType.Menu),
        _ when window == Window.Desktop => new WindowNode(window),
        _ when InAppLink.Of(window) is { } app => new WpfWindowNode(window, app),
        _ when window.IsWinForms && WinFormsNodes.For(window) is { } node => node,
        _ when !window.IsChild || TitleBarNode.IsOn(window) => new FrameNode(window),
        _ => new WindowNode(window),
    });

    private static Window? VisibleOwnerOf(Window window) => window.Owner is { IsVisible: true, IsChild: false } owner ? owner : null;
}
