; A wizard with the usual pages. Each chosen component writes one file. Wine here runs 64-bit programs only.
Target amd64-unicode
!include MUI2.nsh
Name "Bolt Counter"
OutFile "${OUTPUT}"
InstallDir "C:\Bolt Counter"
RequestExecutionLevel user

!define MUI_LICENSEPAGE_CHECKBOX
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE "../../../LICENSE"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_LANGUAGE English

!macro Component FLAGS TITLE FILE
  Section ${FLAGS} "${TITLE}"
    !if "${FILE}" == program.txt
      SectionIn RO
    !endif
    SetOutPath $INSTDIR
    FileOpen $0 "$INSTDIR\${FILE}" w
    FileClose $0
  SectionEnd
!macroend
!insertmacro Component "" "Program" program.txt
SectionGroup /e "Extras"
!insertmacro Component "" "Browser toolbar" toolbar.txt
!insertmacro Component /o "Samples" samples.txt
SectionGroupEnd
