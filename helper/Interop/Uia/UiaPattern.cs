namespace DshComputer.Interop
{
    /// <summary>UIA_*PatternId, from UIAutomationClient.h.</summary>
    public static class UiaPattern
    {
        public const int Invoke = 10000;
        public const int Selection = 10001;
        public const int Value = 10002;
        public const int RangeValue = 10003;
        public const int Scroll = 10004;
        public const int ExpandCollapse = 10005;
        public const int Grid = 10006;
        public const int SelectionItem = 10010;
        public const int Table = 10012;
        public const int Text = 10014;
        public const int ScrollItem = 10017;
        public const int LegacyIAccessible = 10018;
        public const int ItemContainer = 10019;
        public const int VirtualizedItem = 10020;
    }
}
