using System.Runtime.InteropServices;
using Relation = DshComputer.Bridge.TreeViewNode.Relation;

namespace DshComputer.Bridge;

internal sealed class TreeViewItem(TreeViewNode tree, Node parent, nint handle) : PartNode(parent, handle)
{
    private const int TVM_EXPAND = 0x1102, TVM_GETITEMRECT = 0x1104, TVM_SELECTITEM = 0x110B, TVM_ENSUREVISIBLE = 0x1114;
    private const int TVM_GETITEMW = 0x113E, TVM_SETITEMW = 0x113F;
    private const int TVIF_TEXT = 1, TVIF_STATE = 8, TVIF_CHILDREN = 0x40, TVE_COLLAPSE = 1, TVE_EXPAND = 2, TVS_CHECKBOXES = 0x100;
    private const int TVIS_SELECTED = 2, TVIS_EXPANDED = 0x20, TVIS_STATEIMAGEMASK = 0xF000;
    private const int UncheckedImage = 0x1000, CheckedImage = 0x2000, TextOnly = 1;

    public override ControlType ControlType => ControlType.TreeItem;

    public override string Name => Details.Text;

    public override bool IsFocusable => IsEnabled;

    public override bool HasFocus => KeyboardFocus.Holder == Window && SelectionItem.IsSelected;

    public override IEnumerable<Node> Children => IsExpanded
        ? tree.Chain(tree.Related(handle, Relation.Child), Relation.Next).Select(child => new TreeViewItem(tree, this, child))
        : [];

    public override SelectionItem SelectionItem => new(
        () => (State & TVIS_SELECTED) != 0,
        () => Window.Send(TVM_SELECTITEM, (int)Relation.Selected, handle));

    public override Expander Expander => new(
        () => !Details.HasChildren ? ExpandState.LeafNode : IsExpanded ? ExpandState.Expanded : ExpandState.Collapsed,
        SetExpanded);

    public override Toggle? Toggle => !Window.HasStyle(TVS_CHECKBOXES) ? null : new(
        () => IsChecked ? ToggleState.On : ToggleState.Off,
        () => SetState(TVIS_STATEIMAGEMASK, IsChecked ? UncheckedImage : CheckedImage));

    public override Action ScrollIntoView => () => Window.Send(TVM_ENSUREVISIBLE, 0, handle);

    /// <summary>Asks only for relatives, since Wine checks the handle for those and follows a stale one for other messages.</summary>
    protected override bool IsPresent => Parent is TreeViewItem above
        ? above.IsExpanded && tree.Related(handle, Relation.Parent) == above.Handle
        : tree.Related(0, Relation.Root) == handle || tree.Related(handle, Relation.Previous) != 0;

    // The message takes the item's handle where the rectangle begins.
    protected override Rectangle Place => CurrentCall.Remember((Window, handle), nameof(TVM_GETITEMRECT), () => RemoteBuffer.QueryBounds(
        Window, TVM_GETITEMRECT, TextOnly, new NativeRect { Left = unchecked((int)handle), Top = (int)((long)handle >> 32) }));

    private nint Handle => handle;

    private int State => Details.State;

    private bool IsExpanded => (State & TVIS_EXPANDED) != 0;

    private bool IsChecked => (State & TVIS_STATEIMAGEMASK) == CheckedImage;

    private (string Text, bool HasChildren, int State) Details => CurrentCall.Remember((Window, handle), nameof(Details), () => RemoteBuffer.Use(Window, buffer =>
    {
        var item = new TVITEM { mask = TVIF_TEXT | TVIF_CHILDREN | TVIF_STATE, stateMask = ~0, hItem = handle, pszText = buffer.Text, cchTextMax = RemoteBuffer.TextCapacity };
        if (Window.Send(TVM_GETITEMW, 0, buffer.Write(item)) == 0)
        {
            throw Errors.NotAvailable();
        }

        return (buffer.ReadText(), buffer.Read<TVITEM>().cChildren != 0, buffer.Read<TVITEM>().state);
    }));

    public override Node? Sibling(int step) => tree.Related(handle, step > 0 ? Relation.Next : Relation.Previous) is not 0 and var sibling
        ? new TreeViewItem(tree, Parent, sibling)
        : base.Sibling(step);

    public override void SetFocus()
    {
        base.SetFocus();
        SelectionItem.Select();
    }

    /// <summary>As documented for TVM_EXPAND, the app hears of an item's first expansion only.</summary>
    private void SetExpanded(bool expanded) => Window.Send(TVM_EXPAND, expanded ? TVE_EXPAND : TVE_COLLAPSE, handle);

    private void SetState(int mask, int state) =>
        RemoteBuffer.Exchange(Window, TVM_SETITEMW, 0, new TVITEM { mask = TVIF_STATE, hItem = handle, state = state, stateMask = mask });

    [StructLayout(LayoutKind.Sequential)]
    private struct TVITEM
    {
        public int mask;
        public nint hItem;
        public int state, stateMask;
        public nint pszText;
        public int cchTextMax, iImage, iSelectedImage, cChildren;
        public nint lParam;
    }
}
