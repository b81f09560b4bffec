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

    public override IEnumerable<Node> Children => IsExpanded ? From(tree, this, tree.Related(handle, Relation.Child)) : [];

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

    protected override Rectangle Place => CurrentCall.Remember((Window, handle), nameof(TVM_GETITEMRECT), () =>
        RemoteBuffer.QueryBounds(Window, TVM_GETITEMRECT, TextOnly, PlaceRequest(handle)));

    private nint Handle => handle;

    private int State => Details.State;

    private bool IsExpanded => (State & TVIS_EXPANDED) != 0;

    private bool IsChecked => (State & TVIS_STATEIMAGEMASK) == CheckedImage;

    private (string Text, bool HasChildren, int State) Details => CurrentCall.Remember((Window, handle), nameof(Details), () => RemoteBuffer.Use(Window, buffer =>
    {
        if (Window.Send(TVM_GETITEMW, 0, buffer.Write(DetailsRequest(handle, buffer.Text, RemoteBuffer.TextCapacity))) == 0)
        {
            throw Errors.NotAvailable();
        }

        return (buffer.ReadText(), buffer.Read<TVITEM>().cChildren != 0, buffer.Read<TVITEM>().state);
    }));

    /// <summary>This item and the siblings after it. A reading gets their texts and places many at a time.</summary>
    public static IEnumerable<Node> From(TreeViewNode tree, Node parent, nint first)
    {
        for (nint start = first; start != 0;)
        {
            nint[] handles = [.. tree.Chain(start, Relation.Next).Take(RemoteBuffer.MostAtOnce)];
            _ = CurrentCall.IsReadOnly && CurrentCall.Remember((tree.Window, start), nameof(ReadAhead), () => ReadAhead(tree.Window, handles));
            foreach (nint item in handles)
            {
                yield return new TreeViewItem(tree, parent, item);
            }

            start = handles.Length < RemoteBuffer.MostAtOnce ? 0 : tree.Related(handles[^1], Relation.Next);
        }
    }

    public override Node? Sibling(int step) => tree.Related(handle, step > 0 ? Relation.Next : Relation.Previous) is not 0 and var sibling
        ? new TreeViewItem(tree, Parent, sibling)
        : base.Sibling(step);

    public override void SetFocus()
    {
        base.SetFocus();
        SelectionItem.Select();
    }

    private static TVITEM DetailsRequest(nint item, nint text, int capacity) =>
        new() { mask = TVIF_TEXT | TVIF_CHILDREN | TVIF_STATE, stateMask = ~0, hItem = item, pszText = text, cchTextMax = capacity };

    /// <summary>The message takes the item's handle where the rectangle begins.</summary>
    private static NativeRect PlaceRequest(nint item) => new() { Left = unchecked((int)item), Top = (int)((long)item >> 32) };

    private static bool ReadAhead(Window window, nint[] handles)
    {
        var details = RemoteBuffer.ExchangeEach(window, TVM_GETITEMW, handles, (item, text) => ((nint)0, DetailsRequest(item, text, RemoteBuffer.ShortTextCapacity)));
        var places = RemoteBuffer.ExchangeEach(window, TVM_GETITEMRECT, handles, (item, _) => ((nint)TextOnly, PlaceRequest(item)));
        for (int position = 0; position < handles.Length; position++)
        {
            if (details[position] is (var item, { } text))
            {
                CurrentCall.Supply((window, handles[position]), nameof(Details), (text, item.cChildren != 0, item.state));
            }

            if (places[position].Structure is { Bottom: not 0 } place)
            {
                CurrentCall.Supply((window, handles[position]), nameof(TVM_GETITEMRECT), window.ToScreen(place));
            }
        }

        return true;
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
