using System.Threading;

namespace DshComputer.Bridge;

internal sealed class ToolStripItemNode(Node strip, Accessible container, int position) : AccessibleChild(strip, container, position)
{
    private const int WM_KEYDOWN = 0x100, VK_ESCAPE = 0x1B;

    /// <summary>Such an item is left to the window of its control.</summary>
    public bool HostsControl => Window.VisibleChildren.Any(hosted => Place.Contains(hosted.Bounds));

    /// <summary>A split or drop-down button has the role of a menu item.</summary>
    public override ControlType ControlType => base.ControlType == ControlType.MenuItem && Parent.ControlType is ControlType.ToolBar or ControlType.StatusBar
        ? Recall(nameof(ControlType), () => FindObject()?.ProvidedType() ?? ControlType.MenuItem)
        : base.ControlType;

    public override Action? Invoke => ControlType is ControlType.MenuItem or ControlType.SplitButton or ControlType.CheckBox ? Press : base.Invoke;

    // MSAA cannot tell an unchecked item from one that has no check mark.
    public override Toggle? Toggle => ControlType == ControlType.CheckBox || WinFormsNodes.ToggleStateOf(LegacyStates) != ToggleState.Off
        ? new(() => WinFormsNodes.ToggleStateOf(LegacyStates), Press)
        : null;

    public override Expander? Expander => base.ControlType is ControlType.MenuItem or ControlType.SplitButton && HasDropDown
        ? new(() => IsOpen ? ExpandState.Expanded : ExpandState.Collapsed, SetExpanded)
        : null;

    // The items of a menu that has closed are gone from the tree, although its window is only hidden.
    protected override bool IsPresent => Window.IsVisible && base.IsPresent;

    private bool IsOpen => InnermostMenu() is not null && CurrentCall.Remember(this, nameof(IsOpen), () => FindObject()?.ChildCount > 0);

    /// <summary>
    /// A closed menu reports no children, just like a command. They differ in the hit test: WinForms lets an object that
    /// manages children claim every point.
    /// </summary>
    private bool HasDropDown => Recall(nameof(HasDropDown), () => FindObject()?.Claims(new Point(short.MinValue, short.MinValue)) == true);

    private void SetExpanded(bool expanded)
    {
        if (expanded)
        {
            // As in WinForms, where this runs a split button's command.
            Press();
            return;
        }

        // MSAA has no way to close a menu. Escape closes the innermost one, so it may take several.
        const int PollMilliseconds = 5;
        while (IsOpen && InnermostMenu() is { } menu)
        {
            menu.Post(WM_KEYDOWN, VK_ESCAPE);
            while (menu.IsVisible)
            {
                Thread.Sleep(Math.Min(PollMilliseconds, CurrentCall.RemainingMilliseconds));
            }
        }
    }

    private Window? InnermostMenu() => Window.Desktop.VisibleChildren.FirstOrDefault(popup =>
        popup.ThreadId == Window.ThreadId && WindowTree.NodeFor(popup).ControlType == ControlType.Menu);
}
