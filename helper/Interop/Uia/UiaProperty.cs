namespace DshComputer.Interop
{
    /// <summary>UIA_*PropertyId, from UIAutomationClient.h.</summary>
    public static class UiaProperty
    {
        public const int RuntimeId = 30000;
        public const int BoundingRectangle = 30001;
        public const int ControlType = 30003;
        public const int Name = 30005;
        public const int HasKeyboardFocus = 30008;
        public const int IsEnabled = 30010;
        public const int AutomationId = 30011;
        public const int ClassName = 30012;
        public const int HelpText = 30013;
        public const int ClickablePoint = 30014;
        public const int IsControlElement = 30016;
        public const int IsPassword = 30019;
        public const int NativeWindowHandle = 30020;
        public const int IsOffscreen = 30022;
        public const int FrameworkId = 30024;
        public const int IsExpandCollapsePatternAvailable = 30028;
        public const int IsGridItemPatternAvailable = 30029;
        public const int IsGridPatternAvailable = 30030;
        public const int IsInvokePatternAvailable = 30031;
        public const int IsRangeValuePatternAvailable = 30033;
        public const int IsScrollPatternAvailable = 30034;
        public const int IsScrollItemPatternAvailable = 30035;
        public const int IsSelectionItemPatternAvailable = 30036;
        public const int IsTextPatternAvailable = 30040;
        public const int IsTogglePatternAvailable = 30041;
        public const int IsValuePatternAvailable = 30043;
        public const int ValueValue = 30045;
        public const int ValueIsReadOnly = 30046;
        public const int RangeValueValue = 30047;
        public const int RangeValueIsReadOnly = 30048;
        public const int RangeValueMinimum = 30049;
        public const int RangeValueMaximum = 30050;
        public const int ScrollHorizontalScrollPercent = 30053;
        public const int ScrollVerticalScrollPercent = 30055;
        public const int ScrollVerticalViewSize = 30056;
        public const int GridRowCount = 30062;
        public const int GridItemRow = 30064;
        public const int GridItemColumn = 30065;
        public const int ExpandCollapseExpandCollapseState = 30070;
        public const int WindowIsModal = 30077;
        public const int SelectionItemIsSelected = 30079;
        public const int ToggleToggleState = 30086;
        public const int LegacyIAccessibleState = 30096;
        public const int LegacyIAccessibleDefaultAction = 30100;
        public const int IsItemContainerPatternAvailable = 30108;
        public const int FullDescription = 30159;
    }
}
