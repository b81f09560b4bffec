namespace DshComputer.Bridge;

/// <summary>The rows of a PropertyGrid, in one flat list. Its editor and that editor's button are child windows.</summary>
internal sealed class PropertyGridNode(Window window, Accessible view) : WindowNode(window, ControlType.Table)
{
    public override Scroller? Scroller => null;

    public override Node? FocusedPart => Parts.FirstOrDefault(row => row.LegacyStates.HasFlag(States.Focused));

    protected override IEnumerable<Node> Parts => Enumerable.Range(0, Math.Max(view.ChildCount, 0)).Select(position => new Row(this, view, position));

    /// <summary>It has the role of a DataGridView, but this text.</summary>
    public static bool Is(Window window) => window.Caption == "PropertyGridView";

    private sealed class Row(PropertyGridNode grid, Accessible view, int position) : AccessibleChild(grid, view, position)
    {
        public override ControlType ControlType => ControlType.DataItem;

        public override bool IsPassword => LegacyStates.HasFlag(States.Protected);

        public override TextValue? Value => IsCategory ? null : new(() => Accessible.Value, Accessible.SetValue, () => LegacyStates.HasFlag(States.ReadOnly));

        public override Expander? Expander => (LegacyStates & (States.Expanded | States.Collapsed)) == 0 ? null : new(
            () => LegacyStates.HasFlag(States.Expanded) ? ExpandState.Expanded : ExpandState.Collapsed,
            _ => Press());

        private bool IsCategory => Recall(nameof(IsCategory), () => Accessible.Role == Role.ButtonDropDownGrid);
    }
}
